// Turns a PNG or a JPEG into pixels. The browser does it, unless it resists fingerprinting: Firefox then
// gives noise for a canvas, and has no `ImageDecoder` or `VideoFrame` either.

import { fetchWorker } from "./download.js";

/** @typedef {(bytes: Uint8Array<ArrayBuffer>, width: number, height: number) => Promise<Uint8Array>} Decode */

/** Private windows change the lowest bits of a few pixels, which nobody can see. */
const UNSEEN_NOISE = 8;

/**
 * @param {import("./download.js").Release} release
 * @returns {Decode} which gives RGBA bytes, at that size
 */
export function makeDecoder(release) {
  const pad = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  /** @type {Promise<Decode> | undefined} */
  let chosen;
  const choose = async () => (givesBackWhatIsDrawn(pad) ? onCanvas(pad) : inWorker(await fetchWorker(release, "decoder")));
  return async (bytes, width, height) => {
    chosen ??= choose().catch((error) => {
      // The next picture tries the download again.
      chosen = undefined;
      throw error;
    });
    return (await chosen)(bytes, width, height);
  };
}

/** @param {CanvasRenderingContext2D} pad */
function givesBackWhatIsDrawn(pad) {
  const colour = [40, 140, 200, 255];
  pad.fillStyle = `rgb(${colour.slice(0, 3)})`;
  pad.fillRect(0, 0, 4, 4);
  return pad.getImageData(0, 0, 4, 4).data.every((value, at) => Math.abs(value - colour[at % 4]) <= UNSEEN_NOISE);
}

/**
 * @param {CanvasRenderingContext2D} pad
 * @returns {Decode}
 */
function onCanvas(pad) {
  return async (bytes, width, height) => {
    const picture = await createImageBitmap(new Blob([bytes]));
    Object.assign(pad.canvas, { width, height });
    pad.drawImage(picture, 0, 0, width, height);
    picture.close();
    return new Uint8Array(pad.getImageData(0, 0, width, height).data.buffer);
  };
}

/**
 * @param {{address: string, code: Uint8Array}} parts
 * @returns {Decode}
 */
function inWorker({ address, code }) {
  const worker = new Worker(address);
  /** @type {((answer: {pixels?: Uint8Array, refusal?: string}) => void)[]} in the order that the worker answers */
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.postMessage({ code });
  return (bytes, width, height) =>
    new Promise((done, refuse) => {
      waiting.push(({ pixels, refusal }) => (pixels ? done(pixels) : refuse(new Error(refusal))));
      worker.postMessage({ bytes, width, height });
    });
}
