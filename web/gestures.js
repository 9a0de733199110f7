// Copying, and choosing or dropping a file, which a browser allows only at the player's own gesture.

import { element } from "./cover.js";

/** @type {(text: string, done: boolean) => void} */
let reportCopy = () => {};
/** @type {Promise<File | undefined> | undefined} the choice that a click has begun, for the game to collect */
let fileChoice;

/** @param {typeof reportCopy} heard */
export function onCopy(heard) {
  reportCopy = heard;
}

/** @param {string} text */
export async function copy(text) {
  if (!navigator.clipboard) return reportCopy(text, copyByCommand(text));
  try {
    await navigator.clipboard.writeText(text);
    reportCopy(text, true);
  } catch {
    reportCopy(text, false);
  }
}

/**
 * The older way, which is all that a page has over plain HTTP. It leaves the focus where it is.
 * @param {string} text
 */
function copyByCommand(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = Boolean(event.clipboardData);
  };
  addEventListener("copy", supply, true);
  document.execCommand("copy");
  if (!isCopied) {
    // Safari copies only while something is selected.
    const held = Object.assign(document.createElement("span"), { textContent: text });
    held.style.cssText = "position:fixed;opacity:0;user-select:text;-webkit-user-select:text";
    getSelection()?.selectAllChildren(document.body.appendChild(held));
    document.execCommand("copy");
    held.remove();
  }
  removeEventListener("copy", supply, true);
  return isCopied;
}

/** The input is part of the page, since iOS opens no other reliably. */
export function openFilePicker() {
  const input = /** @type {HTMLInputElement} */ (element("file"));
  // Or choosing the same file again would be no change.
  input.value = "";
  fileChoice = new Promise((done) => {
    input.onchange = input.oncancel = () => done(input.files?.[0]);
  });
  input.click();
}

/** @param {number} maxBytes */
export async function pickFile(maxBytes) {
  if (!fileChoice) openFilePicker();
  const choice = fileChoice;
  fileChoice = undefined;
  const file = await choice;
  return file && [file.name, await readAtMost(file, maxBytes)];
}

/**
 * @param {number} maxBytes
 * @param {(name: string, bytes: Uint8Array) => void} heard
 */
export function onDrop(maxBytes, heard) {
  /** Without this the browser would leave the game, and show the file. @param {DragEvent} event */
  const claim = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  addEventListener("dragover", claim);
  addEventListener("drop", async (event) => {
    claim(event);
    for (const file of [...(event.dataTransfer?.files ?? [])]) {
      // A folder cannot be read. It is passed on as empty, so that the game says something.
      heard(file.name, await readAtMost(file, maxBytes).catch(() => new Uint8Array()));
    }
  });
}

/**
 * One byte past the limit is enough for a parser to refuse the file.
 * @param {File} file
 * @param {number} maxBytes
 */
async function readAtMost(file, maxBytes) {
  return new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
}
