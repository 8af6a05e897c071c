import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pack } from "@ai4anim/testing";
import { publishedPackages } from "../../src/packages.js";
import { readPacked } from "./tarball.js";

/** Packs every package and serves them as a registry on loopback, so that npm picks what to install by their own version ranges. */
export async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "ai4anim-"));
  const tarballs = pack(
    folder,
    publishedPackages().map(({ manifest }) => manifest.name),
  );
  const bodies = new Map();
  const server = createServer(({ url }, response) => {
    const body = bodies.get(decodeURIComponent(url));
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // A new path for each run, or npm's cache would answer with the packages of an earlier one.
  const [origin, path] = [`http://127.0.0.1:${server.address().port}`, `/${randomUUID()}/`];
  for (const [name, tarball] of Object.entries(tarballs)) {
    const [bytes, manifest] = [readFileSync(tarball), JSON.parse(readPacked(tarball, "package.json"))];
    const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
    const dist = { tarball: `${origin}${path}${name}.tgz`, integrity };
    const { version } = manifest;
    bodies.set(`${path}${name}.tgz`, bytes);
    bodies.set(
      `${path}${name}`,
      JSON.stringify({ name, "dist-tags": { latest: version }, versions: { [version]: { ...manifest, dist } } }),
    );
  }
  provide("tarballs", tarballs);
  provide("registry", origin + path);
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
}
