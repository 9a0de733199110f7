// What covers the canvas: the loading screen, or a message when the game cannot go on.

import { PAGE_LANGUAGE, WORDING } from "./wording.js";

/** @typedef {"webgl" | "download" | "config" | "displaced" | "displacedUnsaved" | "context" | "crash"} Trouble */

let failed = false;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The document's own language is left to the game, whose Settings may choose another. */
export function wordPage() {
  element("cover").lang = element("game").lang = PAGE_LANGUAGE;
  element("stage-name").textContent = WORDING.loading;
  for (const [id, name] of [["progress", WORDING.loading], ["game", WORDING.canvas], ["news", WORDING.news]]) {
    element(id).setAttribute("aria-label", name);
  }
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  element("cover").style.setProperty("--loaded", String(share));
  element("progress").setAttribute("value", String(share));
  const percent = (Math.floor(share * 100) / 100).toLocaleString(PAGE_LANGUAGE, { style: "percent" });
  element("stage-name").textContent = share < 1 ? `${WORDING.loading} ${percent}` : WORDING.starting;
}

export function uncover() {
  if (!failed && !element("cover").hidden) {
    element("cover").hidden = true;
    element("stage").inert = false;
    element("game").focus();
  }
}

/**
 * Only the first trouble is shown, since the later ones follow from it.
 * @param {Trouble} trouble
 * @param {unknown} [detail]
 */
export function fail(trouble, detail = "") {
  if (failed) return;
  failed = true;
  element("cover").classList.remove("early");
  element("trouble-text").textContent = WORDING[trouble];
  element("trouble-detail").textContent = String(detail).slice(0, 400);
  element("loading").hidden = element("stage").inert = true;
  element("cover").hidden = element("trouble").hidden = false;
  element("retry").textContent = trouble.startsWith("displaced") ? WORDING.playHere : WORDING.retry;
  element("retry").focus();
  element("retry").addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}
