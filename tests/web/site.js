// A plain static host for target/web, and the browser that visits it.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const BUILT = new URL("../../target/web/", import.meta.url);
/** The page must work from any folder. */
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".png": "image/png",
};

/** `edits` maps a file's name to a function that changes its bytes, or gives nothing to withhold it. */
export async function serve() {
  const [edits, served] = [new Map(), new Set()];
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(FOLDER.length) || "index.html";
    const isOurs = path.startsWith(FOLDER) && /^[\w.-]+$/.test(name);
    const file = isOurs ? await readFile(new URL(name, BUILT)).catch(() => undefined) : undefined;
    const bytes = edits.has(name) ? edits.get(name)(file) : file;
    if (bytes) served.add(name);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, edits, served, stop };
}

export function launch() {
  const found = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found(), args: ["--disable-gpu", "--disable-quic"] });
}
