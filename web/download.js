// What the page fetches for itself: the site's settings, the game, and each game's large files.

import { showProgress } from "./cover.js";

const MAX_CONFIG_LENGTH = 65_536;
/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;

/** @typedef {{script: string, wasm: string, wasmBytes: number, cache: string, bundled: Record<string, {name: string, bytes: number}>}} Release */

/** @returns {Promise<string>} the text of config.json, or no settings if the site has none */
export async function fetchConfig() {
  const response = await fetch("config.json", { cache: "no-cache", signal: AbortSignal.timeout(STALL_MS) });
  if (response.status >= 500) throw new Error(`config.json: error ${response.status}`);
  const text = response.ok ? (await response.text()).trim() : "";
  // Some hosts answer any unknown path with 403, or with the page itself.
  if (text === "" || text.startsWith("<")) return "{}";
  if (text.length > MAX_CONFIG_LENGTH) throw new Error("config.json is over the limit of 64 kB");
  return text;
}

/** @param {Release} release */
export function fetchGame({ wasm, wasmBytes }) {
  return fetchWhole(wasm, wasmBytes, showProgress);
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
 * Progress is counted in unpacked bytes, so it is true however the host compresses.
 * @param {string} name
 * @param {number} size
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function fetchWhole(name, size, onProgress) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error("the download stalled")), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(name, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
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
  if (!(await kept.match(name))) await kept.put(name, new Response(bytes));
}
