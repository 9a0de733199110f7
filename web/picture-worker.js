// The worker that `pictures.js` starts. The build puts the decoder's bindings before this.

/**
 * @typedef {{
 *   initSync: (options: {module: Uint8Array}) => void,
 *   decode: (bytes: Uint8Array, width: number, height: number) => Uint8Array,
 * }} Decoder
 */

/* global wasm_bindgen */
// @ts-expect-error The bindings declare it.
const decoder = /** @type {Decoder} */ (wasm_bindgen);

// The first message is the code. Each later one is a picture, and gets one answer.
addEventListener("message", (event) => {
  const { code, bytes, width, height } = /** @type {MessageEvent} */ (event).data;
  if (code) return decoder.initSync({ module: code });
  try {
    const pixels = decoder.decode(bytes, width, height);
    postMessage({ pixels }, [pixels.buffer]);
  } catch (error) {
    postMessage({ refusal: String(error) });
  }
});
