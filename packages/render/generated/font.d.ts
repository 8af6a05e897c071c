/**
 * For each character its advance, then an SVG path of M, L and Q, in thousandths of an em with +Y down from the
 * baseline. The build writes the module that this file describes.
 */
declare const outlines: Readonly<Record<string, string | undefined>>;
export default outlines;
