/** Returns where the file went, for a message. */
export function download(name: string, content: Blob): string {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `${name} to your downloads`;
}
