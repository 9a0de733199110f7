// What the game asks of the page. `crates/platform/src/web/host.rs` declares the same functions.

import { element, fail, uncover } from "./cover.js";
import { fetchBundled } from "./download.js";
import { earlyCardHost } from "./early-card.js";
import { copy, onCopy, onDrop, pickFile } from "./gestures.js";
import { importMap } from "./import.js";
import { makeMirror } from "./mirror.js";
import { makeMissingCheck } from "./missing.js";
import { makeDecoder } from "./pictures.js";
import { makeSpeaker } from "./sound.js";
import { recallGame, rememberGame } from "./tab.js";

const FILES = "geo-vermonter files";

/**
 * @param {string} config the text of config.json
 * @param {import("./download.js").Release} release
 */
export function makeHost(config, release) {
  let keyPressed = false;
  addEventListener("keydown", () => (keyPressed = true), true);
  return {
    ...makeSpeaker(),
    ...makeMirror(),
    ...makeMissingCheck(),
    ...earlyCardHost,
    config: () => config,
    language: () => navigator.language,
    fail,
    copy,
    onCopy,
    onDrop,
    pickFile,
    rememberGame,
    recallGame,

    pageWidth: () => Math.max(1, innerWidth),
    pageHeight: () => Math.max(1, innerHeight),

    isFramed: () => window.top !== window,

    savesData: () => Boolean(/** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData),

    /** @param {string} address */
    resolve(address) {
      try {
        return /^\w+:/.test(address) ? address : new URL(address, location.href).href;
      } catch {
        return address;
      }
    },

    /** @param {string} news */
    announce(news) {
      element("news").textContent = news;
      // The first news comes with the first frame.
      requestAnimationFrame(uncover);
    },

    /** @param {string} warning */
    warn(warning) {
      element("warning").textContent = warning;
    },

    /** @param {number} unixMillis */
    localDate(unixMillis) {
      const date = new Date(unixMillis);
      return Int16Array.of(date.getFullYear(), date.getMonth() + 1, date.getDate());
    },

    /** @param {string} tag */
    setLanguage(tag) {
      document.documentElement.lang = tag;
    },

    /** @param {number} millis */
    sleep: (millis) => new Promise((done) => setTimeout(done, millis)),

    decode: makeDecoder(release),

    /** @param {string} path */
    fetchBundled: (path) => fetchBundled(release, path),

    /**
     * @param {string} fileName
     * @param {Uint8Array<ArrayBuffer>} bytes
     * @param {string | undefined} nameField
     * @param {(share: number) => void} onProgress
     */
    importMap: (fileName, bytes, nameField, onProgress) => importMap(release, { fileName, bytes, nameField }, onProgress),

    isTouchOnly: () => !keyPressed && matchMedia("(hover: none) and (pointer: coarse)").matches,

    /**
     * @param {string} url
     * @param {(text: string) => void} heard
     */
    listen: (url, heard) =>
      new Promise((done) => {
        const socket = new WebSocket(url);
        socket.onopen = () => heard("");
        socket.onmessage = ({ data }) => typeof data === "string" && heard(data);
        socket.onclose = done;
      }).catch(() => {}),

    /** @param {string} name */
    async keptFile(name) {
      // Over plain HTTP a page has no caches, so the file is fetched again.
      if (!isSecureContext) return undefined;
      const response = await (await caches.open(FILES)).match(name);
      return response && new Uint8Array(await response.arrayBuffer());
    },

    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    async keepFile(name, bytes) {
      if (isSecureContext) await (await caches.open(FILES)).put(name, new Response(bytes));
    },

    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    offerFile(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    async nextLink() {
      while (!/^#(gv|map=|room=)/i.test(location.hash)) {
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      }
      const code = location.hash;
      // Or a reload would open it again.
      history.replaceState(null, "", location.pathname + location.search);
      return code;
    },
  };
}
