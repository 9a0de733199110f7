// Copying and choosing a file, which a browser allows only during the player's own click.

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
  try {
    await navigator.clipboard.writeText(text);
    reportCopy(text, true);
  } catch {
    reportCopy(text, false);
  }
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
  return file && new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
}
