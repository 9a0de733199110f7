// The elements cover the canvas, so what is not a press on a button must be passed on to it.

import { descriptionOf } from "./elements.js";

/** A press that moves this many pixels is a drag, which scrolls the list under it. */
const DRAG_PIXELS = 10;
/** A second press this soon and this near is the other half of a double one. `slip_guard.rs` has the same. */
const SLIP = { millis: 400, pixels: 24 };

/**
 * @param {HTMLElement} root of the elements
 * @param {HTMLElement} canvas
 * @param {(element: HTMLElement, byPointer: boolean) => void} press
 */
export function routePointer(root, canvas, press) {
  /** @type {Map<number, PointerEvent>} those that are down on a button, and may yet drag */
  const undecided = new Map();
  /** Whether the canvas has had the gesture that a click would end. */
  let passed = false;
  /** @type {{click: MouseEvent, name: string | null} | undefined} */
  let lastPress;

  /**
   * Whether a press is on what has taken the place of the button that was pressed a moment ago.
   * @param {MouseEvent} event
   */
  const isSlip = ({ target, timeStamp, clientX, clientY }) =>
    lastPress !== undefined &&
    timeStamp - lastPress.click.timeStamp < SLIP.millis &&
    Math.hypot(clientX - lastPress.click.clientX, clientY - lastPress.click.clientY) < SLIP.pixels &&
    /** @type {HTMLElement} */ (target).ariaLabel !== lastPress.name;

  // On the way down, since the canvas itself may be what is there now.
  addEventListener("pointerdown", (event) => event.isTrusted && isSlip(event) && event.stopPropagation(), true);

  /** @param {PointerEvent} event */
  const pass = (event) => {
    const { clientX, clientY, pointerId, pointerType, button, buttons, shiftKey, ctrlKey, altKey, metaKey } = event;
    const fields = { clientX, clientY, pointerId, pointerType, button, buttons, shiftKey, ctrlKey, altKey, metaKey };
    // The engine reads a move from these alone.
    const coalescedEvents = [new PointerEvent(event.type, fields)];
    canvas.dispatchEvent(new PointerEvent(event.type, { ...fields, coalescedEvents }));
  };
  /** @param {PointerEvent} down */
  const passGesture = (down) => {
    passed = true;
    pass(down);
    // The engine does this itself for a mouse.
    if (down.pointerType !== "mouse") canvas.setPointerCapture(down.pointerId);
  };

  root.addEventListener("pointerdown", (event) => {
    if (isField(event.target)) return;
    if (isButton(event.target) && event.button === 0) undecided.set(event.pointerId, event);
    else passGesture(event);
  });
  root.addEventListener("pointermove", (event) => {
    const down = undecided.get(event.pointerId);
    if (down) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_PIXELS) return;
      undecided.delete(event.pointerId);
      passGesture(down);
    }
    if (passed || event.buttons === 0) pass(event);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    root.addEventListener(type, (event) => passed && !undecided.has(event.pointerId) && pass(event));
    addEventListener(type, (event) => {
      undecided.delete(event.pointerId);
      setTimeout(() => (passed = false));
    });
  }
  root.addEventListener("pointerleave", (event) => !event.relatedTarget && canvas.dispatchEvent(new PointerEvent("pointerout", event)));
  root.addEventListener("wheel", (event) => {
    if (event.target instanceof HTMLTextAreaElement && event.target.scrollHeight > event.target.clientHeight) return;
    event.preventDefault();
    canvas.dispatchEvent(new WheelEvent("wheel", event));
  });

  // A click gives no button the focus, so Enter and Space stay the game's.
  root.addEventListener("mousedown", (event) => isField(event.target) || event.preventDefault());
  root.addEventListener("contextmenu", (event) => isField(event.target) || event.target instanceof HTMLAnchorElement || event.preventDefault());
  root.addEventListener("touchstart", (event) => isField(event.target) || isButton(event.target) || event.preventDefault());

  root.addEventListener("click", (click) => {
    const byPointer = click.detail > 0;
    if (passed || !(click.target instanceof HTMLButtonElement) || (byPointer && isSlip(click))) return;
    if (byPointer) lastPress = { click, name: click.target.ariaLabel };
    press(click.target, byPointer);
  });
}

/** @param {EventTarget | null} element */
function isField(element) {
  return descriptionOf(element)?.hint?.kind === "field";
}

/** @param {EventTarget | null} element */
function isButton(element) {
  const clickable = element instanceof HTMLButtonElement || element instanceof HTMLAnchorElement;
  return clickable && descriptionOf(element)?.hint?.kind !== "partOfPicture";
}
