import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sum } from "@ai4anim/math";
import { findChromium } from "@ai4anim/testing/programs";
import { chromium } from "playwright-core";
import { COMMAND, REPOSITORY } from "./inputs.js";
import { runProgram } from "./processes.js";
import type { Cells } from "./report.js";

/** What a player downloads, and what a game installs. */
export async function measureSizes(scratch: string): Promise<Cells[]> {
  const installed = sum([...packageBytes(join(REPOSITORY, "packages/controller")).values()]);
  return [
    {
      What: "All that the static demo loads, gzipped",
      MB: findChromium() ? (await demoBytes(scratch)) / 1e6 : "no Chromium",
    },
    { What: "`@ai4anim/controller`, with its dependencies", MB: installed / 1e6 },
  ];
}

async function demoBytes(scratch: string): Promise<number> {
  const site = join(scratch, "site");
  runProgram(process.execPath, [COMMAND, "play", "--static", site, "--quality", "low"]);
  let bytes = 0;
  const host = createServer(({ url = "" }, response) => {
    const body = readFileSync(join(site, url));
    bytes += gzipSync(body).length;
    response.writeHead(200, url.endsWith(".js") ? { "Content-Type": "text/javascript" } : {}).end(body);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader"] });
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/index.html`);
    await page.waitForFunction("globalThis.ai4anim");
    return bytes;
  } finally {
    await browser.close();
    host.close();
  }
}

/** The published files' bytes, of a package and of all that it depends on, by name. */
function packageBytes(folder: string, found = new Map<string, number>()): Map<string, number> {
  const { name, files, dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const isOurs = name.startsWith("@ai4anim/");
  const parts: string[] = isOurs ? [...files, "package.json", "README.md"] : ["."];
  found.set(name, sum(parts.map((part) => bytesAt(join(folder, part)))));
  // pnpm puts the dependencies of others' packages beside them.
  const modules = isOurs ? join(folder, "node_modules") : folder.slice(0, -name.length);
  for (const other of Object.keys(dependencies)) packageBytes(realpathSync(join(modules, other)), found);
  return found;
}

function bytesAt(path: string): number {
  if (!existsSync(path)) return 0;
  const info = statSync(path);
  return info.isFile() ? info.size : sum(readdirSync(path).map((name) => bytesAt(join(path, name))));
}
