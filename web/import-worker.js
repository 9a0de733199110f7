// The worker that `import.js` starts. The build puts the importer's bindings before this.

/**
 * @typedef {{
 *   initSync: (options: {module: Uint8Array}) => void,
 *   readMap: (fileName: string, bytes: Uint8Array, nameField: string | undefined, progress: (share: number) => void) => unknown,
 * }} Importer
 */

/* global wasm_bindgen */
// @ts-expect-error The bindings declare it.
const importer = /** @type {Importer} */ (wasm_bindgen);

addEventListener("message", (event) => {
  const { code, fileName, bytes, nameField } = /** @type {MessageEvent} */ (event).data;
  try {
    importer.initSync({ module: code });
    postMessage({ map: importer.readMap(fileName, bytes, nameField, (share) => postMessage({ share })) });
  } catch (error) {
    if (typeof error !== "string") console.error(error);
    postMessage({ refusal: typeof error === "string" ? error : "the importer stopped, perhaps for lack of memory; try a smaller file" });
  }
});
