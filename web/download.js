// What the page fetches for itself: the site's settings, the game, and each game's large files.

import { showProgress } from "./cover.js";

const MAX_CONFIG_LENGTH = 65_536;
/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;
const WASM_TYPE = "application/wasm";

/** @typedef {{script: string, wasm: string, wasmBytes: number, cache: string, bundled: Record<string, {name: string, bytes: number}>}} Release */

/** @returns {Promise<string>} the text of config.json, or no settings if the site has none */
export async function fetchConfig() {
  // iOS 15 has no `AbortSignal.timeout`.
  const stalled = new AbortController();
  setTimeout(() => stalled.abort(new Error("config.json: the download stalled")), STALL_MS);
  const response = await fetch("config.json", { cache: "no-cache", signal: stalled.signal });
  if (response.status >= 500) throw new Error(`config.json: error ${response.status}`);
  const text = response.ok ? (await response.text()).trim() : "";
  // Some hosts answer any unknown path with 403, or with the page itself.
  if (text === "" || text.startsWith("<")) return "{}";
  if (text.length > MAX_CONFIG_LENGTH) throw new Error("config.json is over the limit of 64 kB");
  return text;
}

/**
 * Compiles the game as it arrives. A browser keeps compiled code for the next visit only if it is given
 * the response itself, which needs the right content type. Otherwise `compiled` gives nothing.
 * @param {Release} release
 */
export async function fetchGame({ wasm, wasmBytes }) {
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let compiled;
  const bytes = await fetchWhole(wasm, wasmBytes, showProgress, (response) => {
    if (response.headers.get("Content-Type") !== WASM_TYPE) return response;
    const copy = response.clone();
    // The copy's length tells whether a fault was the download's.
    compiled = WebAssembly.compileStreaming(response).catch(() => undefined);
    return copy;
  });
  return { bytes, compiled };
}

/**
 * @param {Release} release
 * @param {string} path in the project
 */
export async function fetchBundled(release, path) {
  const { name, bytes } = release.bundled[path];
  const whole = await fetchWhole(name, bytes, () => {});
  keep(release, name, whole).catch((error) => console.info("No offline copy:", error));
  return whole;
}

/**
 * Gives the address of a worker's script, and the WebAssembly that the worker is to be sent.
 * @param {Release} release
 * @param {"importer" | "decoder"} name
 */
export async function fetchWorker(release, name) {
  const [script, code] = await Promise.all(["js", "wasm"].map((ending) => fetchBundled(release, `${name}.${ending}`)));
  // A copy that was kept for offline use has no content type, which a worker's script needs.
  return { address: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), code };
}

/**
 * Progress is counted in unpacked bytes, so it is true however the host compresses.
 * @param {string} name
 * @param {number} size
 * @param {(share: number) => void} onProgress
 * @param {(response: Response) => Response} [divert] sees the response first, and gives the one to read
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function fetchWhole(name, size, onProgress, divert = (response) => response) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error("the download stalled")), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(name, { signal: stalled.signal });
    const body = response.ok && divert(response).body;
    if (!body) throw new Error(`the host answered ${response.status}`);
    const bytes = new Uint8Array(size);
    const reader = body.getReader();
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
      onProgress(length / size);
      clearTimeout(timer);
      timer = watch();
    }
    if (length !== size) throw new Error(`${length} of ${size} bytes came`);
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Release} release
 * @param {Uint8Array<ArrayBuffer>} bytes of the game
 */
export async function keepForOffline(release, bytes) {
  await keep(release, release.wasm, bytes);
  await navigator.serviceWorker?.register("service-worker.js");
}

/**
 * Hands a file to the service worker's cache, so that it is not downloaded twice.
 * @param {Release} release
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keep({ cache }, name, bytes) {
  // Over plain HTTP there is neither, and the browser's own cache holds the file.
  if (!isSecureContext) return;
  const kept = await caches.open(`${new URL(".", location.href)} ${cache}`);
  const headers = name.endsWith(".wasm") ? { "Content-Type": WASM_TYPE } : undefined;
  if (!(await kept.match(name))) await kept.put(name, new Response(bytes, { headers }));
}
