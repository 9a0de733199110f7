// Loopback stand-ins: a static host for the site, and a tile host on another origin. And the real server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { cp, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { crc32, deflateSync } from "node:zlib";
import { listen } from "./listen.js";

const SITE = new URL("../../dist/web/", import.meta.url);
export const SUB_PATH = "/games/vermont/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".wasm": "application/wasm" };

/**
 * Serves dist/web under a sub-path. `site.change` may replace any file's bytes, or return a status.
 * Any unknown path gets the page, as on many hosts.
 */
export async function serveSite(config) {
  const site = { config, types: { ...TYPES }, requests: [], change: (_name, bytes) => bytes };
  const { origin, stop } = await listen(async (request, response) => {
    const name = request.url.split("?")[0].replace(SUB_PATH, "") || "index.html";
    site.requests.push(name);
    const file = await readFile(new URL(name, SITE)).catch(() => readFile(new URL("index.html", SITE)));
    const body = await site.change(name, name === "config.json" ? JSON.stringify(site.config) : file);
    if (typeof body === "number") return response.writeHead(body).end();
    response.writeHead(200, { "Content-Type": site.types[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  return Object.assign(site, { url: origin + SUB_PATH, stop });
}

/** The server that the native build has made, on a copy of the site with these settings. */
export async function startServer(config, flags = []) {
  const folder = await mkdtemp(join(tmpdir(), "geo-vermonter-"));
  await cp(SITE, join(folder, "web"), { recursive: true });
  await writeFile(join(folder, "web/config.json"), JSON.stringify(config));
  const program = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/geo-vermonter-server");
  let child;
  const start = (address) => {
    const options = ["--listen", address, "--database", "test.sqlite", "--web", "web", ...flags];
    child = spawn(program, options, { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
    return new Promise((done, fail) => {
      createInterface(child.stderr).on("line", (line) => line.includes('"url"') && done(JSON.parse(line).url));
      child.on("error", fail).on("exit", () => fail(new Error("the server stopped")));
    });
  };
  // After the pages have closed, which would otherwise log errors.
  process.once("exit", () => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  const url = await start("127.0.0.1:0");
  return { url, kill: () => child.kill("SIGKILL") && once(child, "exit"), restart: () => start(new URL(url).host) };
}

/** Green tiles for any origin. It refuses preflights, as the real services may, and what it `lacks` is a 404 with no CORS header. */
export async function serveTiles(lacks = () => false) {
  const requests = [];
  const tile = greenPng();
  const { origin } = await listen((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    if (request.method !== "GET") return response.writeHead(405).end();
    if (lacks(request.url)) return response.writeHead(404).end();
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=3600" }).end(tile);
  });
  return { template: `${origin}/{z}/{y}/{x}`, requests };
}

function greenPng() {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const framed = Buffer.alloc(body.length + 8);
    framed.writeUInt32BE(data.length);
    body.copy(framed, 4);
    framed.writeUInt32BE(crc32(body), body.length + 4);
    return framed;
  };
  const row = Buffer.concat([Buffer.of(0), Buffer.alloc(256 * 3, Buffer.of(40, 140, 60))]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.of(0, 0, 1, 0, 0, 0, 1, 0, 8, 2, 0, 0, 0)),
    chunk("IDAT", deflateSync(Buffer.alloc(row.length * 256, row))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
