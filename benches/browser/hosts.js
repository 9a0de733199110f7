// The loopback servers that both pages use: slow tiles and a site, behind one narrow line.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { listen } from "../../tests/browser/listen.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const OUR_SITE = process.env.BENCH_SITE || join(ROOT, "dist/web");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".wasm": "application/wasm" };
const CHUNK_BYTES = 25_000;
const NETWORK = { bitsPerSecond: 20e6, tileMillis: 150 };

await readFile(join(OUR_SITE, "index.html")).catch(() => {
  throw new Error(`there is no built site in ${OUR_SITE}; build one, or name another in BENCH_SITE`);
});

/** Packed now, so that no visit waits for it. */
const packed = async (path) => [brotliCompressSync(await readFile(join(ROOT, path))), true];
const LEAFLET = {
  "index.html": await packed("benches/browser/leaflet.html"),
  "leaflet.css": await packed("node_modules/leaflet/dist/leaflet.css"),
  "leaflet.js": await packed("node_modules/leaflet/dist/leaflet.js"),
};

/** Each gives a file as it is sent, and whether that is under brotli. */
const SITES = {
  ours: (name) =>
    readFile(join(OUR_SITE, `${name}.br`)).then(
      (body) => [body, true],
      async () => [await readFile(join(OUR_SITE, name)), false],
    ),
  peer: async (name) => LEAFLET[name] ?? [],
};

/** Serves the site of one side, "ours" or "peer", and its tiles, which it counts. */
export async function serve(tileAt, { side, config, network = NETWORK }) {
  const send = line(network.bitsPerSecond);
  const hosts = { tilesSent: 0 };
  const tiles = await listen(async (request, response) => {
    hosts.tilesSent += 1;
    await sleep(network.tileMillis);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=86400", "Content-Type": "image/jpeg" });
    await send(response, tileAt(...request.url.slice(1).split("/").map(Number)));
  });
  const settings = Buffer.from(JSON.stringify({ ...config, tiles: `${tiles.origin}/{z}/{x}/{y}`, offline: true }));
  const site = await listen(async (request, response) => {
    const name = request.url.slice(1) || "index.html";
    const [body, isPacked] = name === "config.json" ? [settings] : await SITES[side](name).catch(() => []);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": /\.(html|json)$|^service/.test(name) ? "no-cache" : "max-age=31536000",
      ...(isPacked && { "Content-Encoding": "br" }),
    });
    await send(response, body);
  });
  return Object.assign(hosts, { origin: site.origin, stop: () => [tiles, site].forEach((server) => server.stop()) });
}

/** Gives a function that sends an answer. All its answers share this speed. */
function line(bitsPerSecond) {
  let freeAt = 0;
  return async (response, body) => {
    for (let sent = 0; sent < body.length; sent += CHUNK_BYTES) {
      const chunk = body.subarray(sent, sent + CHUNK_BYTES);
      // A timer that fires late is made up for by the next chunk.
      freeAt = Math.max(freeAt, performance.now() - (sent ? 50 : 0)) + (chunk.length * 8000) / bitsPerSecond;
      if (freeAt > performance.now()) await sleep(freeAt - performance.now());
      response.write(chunk);
    }
    response.end();
  };
}
