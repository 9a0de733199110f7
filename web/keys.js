// Gives each key to the browser, to the element that has the focus, or to the game.

import { element } from "./cover.js";

const MODIFIER_KEYS = /^(Control|Meta|Alt|AltGraph|Shift)$/;
const SLIDER_KEYS = /^(Arrow.*|Home|End|PageUp|PageDown)$/;
/** A screen decides what these mean in a field of one line. */
const SCREEN_KEYS = /^(Enter|Escape|ArrowUp|ArrowDown)$/;

/** Whether the game has keys that it has yet to take. Later ones must then queue behind them. */
let keysWaiting = false;

export function noteKeysTaken() {
  keysWaiting = false;
}

/**
 * The engine listens on the canvas alone, and cancels every key that reaches it.
 * @param {HTMLElement} canvas
 */
export function routeKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const route = (event) => {
    if (!event.isTrusted || !element("cover").hidden) return;
    if (event.target === canvas) event.stopPropagation();
    if (event.type === "keydown" && !MODIFIER_KEYS.test(event.key)) {
      if (isForBrowser(event) || isForSlider(event)) return;
      if (!keysWaiting && isForElement(event)) {
        // A held Enter is one press.
        if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
        return;
      }
      event.preventDefault();
      keysWaiting = true;
    }
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  };
  addEventListener("keydown", route, { capture: true });
  addEventListener("keyup", route, { capture: true });
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const chord = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const history = event.altKey && event.key.startsWith("Arrow");
  // Safari ends a composition before the Enter that ends it, and marks that key only so.
  const inputMethod = event.isComposing || event.keyCode === 229 || event.key === "Dead";
  return chord || history || inputMethod || /^F\d+$/.test(event.key);
}

/** @param {KeyboardEvent} event */
function isForSlider({ target, key }) {
  return target instanceof HTMLInputElement && target.type === "range" && SLIDER_KEYS.test(key);
}

/** @param {KeyboardEvent} event */
function isForElement({ target, key }) {
  if (key === "Tab") return true;
  if (target instanceof HTMLTextAreaElement) return key !== "Escape";
  if (target instanceof HTMLInputElement) return target.type !== "range" && !SCREEN_KEYS.test(key);
  return (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement) && (key === "Enter" || key === " ");
}
