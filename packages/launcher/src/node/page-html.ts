import { htmlEscape } from "escape-goat";

const STYLE = `html, body, canvas { display: block; width: 100%; height: 100%; margin: 0; outline: none; overflow: hidden }
body { background: #dfe4ec; color: #181c25; font: 16px system-ui, sans-serif; overscroll-behavior: none }
main { position: fixed; inset: 35% 6% auto; padding: 1em; text-align: center; background: #dfe4ecdd; overflow-wrap: anywhere }
progress { display: block; width: min(20em, 100%); margin: 1em auto 0.5em }`;

/** `boot` is a script as esbuild writes it, which is safe inside a page. */
export function pageOf(title: string, boot: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlEscape(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<script type="importmap">{ "imports": { "draco3dgltf": "./draco.js" } }</script>
<canvas aria-label="${htmlEscape(title)}"></canvas>
<main><output>Loading…</output><noscript> This page needs JavaScript.</noscript><label><progress></progress><span></span></label></main>
<script type="module">${boot}</script>
</html>
`;
}
