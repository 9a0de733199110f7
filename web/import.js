// Runs the importer in a Web Worker, so that a large file does not freeze the page.

import { fetchWorker } from "./download.js";

/** @typedef {{code: Uint8Array<ArrayBuffer>, fileName: string, bytes: Uint8Array<ArrayBuffer>, nameField?: string}} ImportJob */
/** @typedef {{share?: number, map?: [string, Uint8Array], refusal?: string}} ImportNews */

/**
 * Gives what `crates/import-worker` returns, or throws a sentence for the player.
 * @param {import("./download.js").Release} release
 * @param {Omit<ImportJob, "code">} file whose bytes are handed over to the worker
 * @param {(share: number) => void} onProgress
 */
export async function importMap(release, file, onProgress) {
  const { address, code } = await fetchWorker(release, "importer").catch(() => {
    throw "the importer could not be downloaded; check your connection";
  });
  // One for each file, since WebAssembly gives no memory back until it ends.
  const worker = new Worker(address);
  try {
    return await new Promise((done, refuse) => {
      worker.onerror = refuse;
      worker.onmessage = (/** @type {MessageEvent<ImportNews>} */ { data }) => {
        if (data.share !== undefined) onProgress(data.share);
        else if (data.map) done(data.map);
        else refuse(data.refusal);
      };
      worker.postMessage({ ...file, code }, [file.bytes.buffer]);
    });
  } finally {
    // A message that is on its way must not reach a listener that the game has dropped.
    worker.onmessage = null;
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}
