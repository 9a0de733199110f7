// Joins the elements to the game: what is done to one is done to its control, and they share one focus.

import { element } from "./cover.js";
import { descriptionOf, elementWithId, showElements, showValues } from "./elements.js";
import { copy, openFilePicker } from "./gestures.js";
import { noteKeysTaken, routeKeys } from "./keys.js";
import { routePointer } from "./pointer.js";

/** @typedef {"click" | "focus" | "blur" | "text" | "number" | "touch"} Request */

export function makeMirror() {
  const [root, canvas] = [element("controls"), element("game")];
  /** @type {(request: Request, id: string, value: string) => void} */
  let send = () => {};
  /** The node that has the game's focus, and the one that had it when the page last agreed. */
  let [gameFocus, agreedFocus] = ["", ""];
  /** Elements and the focus are being changed by the game, and not by the player. */
  let following = false;
  /** Clicks on the canvas since the last frame, so that the game can put a press in its turn among them. */
  let canvasClicks = 0;

  const dropFocus = () => {
    agreedFocus = "";
    send("blur", "", "");
  };

  /** @type {(button: HTMLElement, byPointer: boolean) => void} */
  const press = (button, byPointer) => {
    const described = descriptionOf(button);
    if (!described || button.ariaDisabled) return;
    if (described.hint?.kind === "copies") return void copy(described.hint.text);
    if (described.hint?.kind === "picksFile") openFilePicker();
    // As a click on the canvas would.
    if (byPointer) dropFocus();
    send("click", described.id, String(canvasClicks));
  };

  /** @param {FocusEvent} event */
  const passFocusOn = ({ target }) => {
    const described = descriptionOf(target);
    if (following) return;
    if (target === canvas) dropFocus();
    if (!described?.focusable) return;
    agreedFocus = described.id;
    send("focus", described.id, "");
  };

  /** @param {Event} event */
  const passValueOn = ({ target }) => {
    const { type, value } = /** @type {HTMLInputElement} */ (target);
    send(type === "range" ? "number" : "text", descriptionOf(target)?.id ?? "", value);
  };

  const followFocus = () => {
    if (gameFocus === agreedFocus) return;
    agreedFocus = gameFocus;
    (elementWithId(gameFocus) ?? canvas).focus({ preventScroll: true });
  };

  return {
    /**
     * @param {typeof send} heard
     * @param {Uint8Array} regular
     * @param {Uint8Array} bold
     */
    connectMirror(heard, regular, bold) {
      send = heard;
      for (const [face, weight] of /** @type {const} */ ([[regular, "400"], [bold, "700"]])) {
        document.fonts.add(new FontFace("Game", face.slice(), { weight }));
      }
      routeKeys(canvas);
      routePointer(root, canvas, press);
      keepEngineFocused(canvas);
      canvas.addEventListener("pointerup", () => canvasClicks++);
      addEventListener("focusin", passFocusOn);
      root.addEventListener("input", passValueOn);
      // It is a form only so that password managers know which fields belong together.
      root.addEventListener("submit", (event) => event.preventDefault());
      root.addEventListener("touchstart", () => send("touch", "", ""), { once: true, passive: true });
    },

    /**
     * @param {string | undefined} json if anything has changed
     * @param {boolean} caughtUp whether the game has taken all input so far
     */
    showMirror(json, caughtUp) {
      [following, canvasClicks] = [true, 0];
      if (json) {
        const [page, focused] = [JSON.parse(json), document.activeElement];
        gameFocus = page.focus;
        root.style.setProperty("--ink", page.ink);
        root.style.setProperty("--paper", page.paper);
        showElements(root, page.elements);
        // The element that had the focus has gone, or moved.
        if (document.activeElement !== focused) agreedFocus = "";
      }
      if (caughtUp) {
        noteKeysTaken();
        showValues();
        followFocus();
      }
      following = false;
    },
  };
}

/**
 * The engine takes the canvas's focus for the window's, and the game would pause whenever a control had it.
 * @param {HTMLElement} canvas
 */
function keepEngineFocused(canvas) {
  let focused = false;
  /** @param {FocusEvent} event */
  const translate = (event) => {
    if (!event.isTrusted) return;
    if (event.target === canvas) event.stopPropagation();
    const now = event.type === "focus" || event.target !== window;
    if (now !== focused) canvas.dispatchEvent(new FocusEvent(now ? "focus" : "blur"));
    focused = now;
  };
  addEventListener("focus", translate, { capture: true });
  addEventListener("blur", translate, { capture: true });
}
