/** Loads each shipped model's description as text, and its network as base64. The build writes the module that this file describes. */
declare const models: Record<string, () => Promise<{ default: { description: string; network: string } }>>;
export default models;
