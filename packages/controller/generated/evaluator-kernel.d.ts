/** `assembly/evaluator.as` as WebAssembly. The build writes the module that this file describes. */
declare const bytes: Uint8Array<ArrayBuffer>;
export default bytes;
