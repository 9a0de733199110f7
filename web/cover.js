// What covers the canvas: the loading screen, or a message when the game cannot go on.

const TROUBLES = {
  webgl:
    "The game needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or use a recent Firefox, Chrome, Edge or Safari.",
  download: "The game could not be downloaded. Check your connection, and try again.",
  config: "This site's config.json has a mistake in it, which its owner needs to mend.",
  displaced: "The game is open in another tab. All that you played here is saved.",
  displacedUnsaved: "The game is open in another tab. This browser had no room to save, so your latest play here is lost.",
  context: "The browser took the graphics away from the game. Your round is saved: try again to go on.",
  crash: "The game has stopped on a fault of its own. Your round is saved: try again to go on.",
};

/** @typedef {keyof typeof TROUBLES} Trouble */

let failed = false;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} share of the download, from 0 to 1 */
export function showProgress(share) {
  element("cover").style.setProperty("--loaded", String(share));
  element("progress").setAttribute("value", String(share));
  element("stage-name").textContent = share < 1 ? `Loading… ${Math.floor(share * 100)}%` : "Starting…";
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
  element("trouble-text").textContent = TROUBLES[trouble];
  element("trouble-detail").textContent = String(detail).slice(0, 400);
  element("loading").hidden = element("stage").inert = true;
  element("cover").hidden = element("trouble").hidden = false;
  if (trouble.startsWith("displaced")) element("retry").textContent = "Play here";
  element("retry").focus();
  element("retry").addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}
