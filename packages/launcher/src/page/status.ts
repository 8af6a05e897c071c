const element = <Type extends HTMLElement>(selector: string): Type => document.querySelector(selector) as Type;

const inMegabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);

/** Over the canvas. An empty text hides it. */
export function showStatus(text: string): void {
  element("output").textContent = text;
  element("main").hidden = text === "";
  element("label").hidden = true;
}

export function showProgress(loaded: number, total: number): void {
  Object.assign(element<HTMLProgressElement>("progress"), { max: total, value: loaded });
  element("span").textContent = `${inMegabytes(loaded)} of ${inMegabytes(total)} MB`;
}
