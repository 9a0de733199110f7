// Real elements for the game's controls and text, each over the place where it is drawn.

/** @typedef {[number, number, number, number]} Box left, top, width and height */
/** @typedef {{kind: "field", text: string, autocomplete: string, fontSize: number, bold: boolean, padding: [number, number]}} FieldHint */
/** @typedef {FieldHint | {kind: "copies", text: string} | {kind: "picksFile"} | {kind: "partOfPicture"}} Hint */
/**
 * As `src/ui/web/elements.rs` writes it.
 * @typedef {object} Described
 * @property {string} id
 * @property {string} role
 * @property {string | null} text
 * @property {[string, string][]} attributes
 * @property {Box} place
 * @property {Box} inSight
 * @property {number} layer
 * @property {boolean} focusable
 * @property {Hint | null} hint
 * @property {Described[]} children
 */

const TYPED_AS_IT_IS = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
/** @type {Record<string, [string, Record<string, string>]>} the tag and fixed attributes of each role that needs more than a div */
const TAGS = {
  button: ["button", { type: "button" }],
  checkbox: ["button", { type: "button", role: "checkbox" }],
  link: ["a", { target: "_blank", rel: "noopener" }],
  slider: ["input", { type: "range" }],
  textbox: ["input", { type: "text", enterkeyhint: "go", ...TYPED_AS_IT_IS }],
  password: ["input", { type: "password", enterkeyhint: "go" }],
  textarea: ["textarea", TYPED_AS_IT_IS],
  text: ["p", {}],
  // A ticking clock would never let a screen reader finish. The news says what matters.
  status: ["div", { role: "status", "aria-live": "off" }],
};

/** @type {Map<string, HTMLElement>} */
const elementsById = new Map();
/** @type {WeakMap<EventTarget, Described>} */
const descriptions = new WeakMap();

/** @param {string} id */
export function elementWithId(id) {
  return elementsById.get(id);
}

/** @param {EventTarget | null} element */
export function descriptionOf(element) {
  return element ? descriptions.get(element) : undefined;
}

/**
 * Elements that stay are left where they are, so that they keep the focus and a screen reader its place.
 * @param {HTMLElement} root
 * @param {Described[]} all
 */
export function showElements(root, all) {
  const before = new Map(elementsById);
  elementsById.clear();
  /** @type {(parent: HTMLElement, children: Described[]) => void} */
  const fill = (parent, children) => {
    const elements = children.map((child) => {
      const kept = before.get(child.id);
      const element = kept && descriptionOf(kept)?.role === child.role ? kept : createElement(child.role);
      elementsById.set(child.id, element);
      updateElement(element, child);
      fill(element, child.children);
      return element;
    });
    const staying = new Set(elements);
    for (const old of [...parent.children]) if (!staying.has(/** @type {HTMLElement} */ (old))) old.remove();
    let next = parent.firstElementChild;
    for (const element of elements) {
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  };
  fill(root, all);
}

/** Only once the game has all that was typed, or this would undo the last of it. */
export function showValues() {
  for (const element of elementsById.values()) {
    if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) continue;
    const hint = descriptionOf(element)?.hint;
    const value = hint?.kind === "field" ? hint.text : element.defaultValue;
    if (element.value !== value) element.value = value;
  }
}

/** @param {string} role */
function createElement(role) {
  const [tag, attributes] = TAGS[role] ?? ["div", { role }];
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Described} now
 */
function updateElement(element, now) {
  const then = descriptions.get(element);
  descriptions.set(element, now);
  const attributes = new Map(now.attributes);
  for (const [name] of then?.attributes ?? []) if (!attributes.has(name)) element.removeAttribute(name);
  if (now.focusable || element.matches("button, input, textarea, [role=dialog]")) attributes.set("tabindex", now.focusable ? "0" : "-1");
  if (now.hint?.kind === "field") attributes.set("autocomplete", now.hint.autocomplete).set("class", "field");
  if (attributes.get("autocomplete") === "one-time-code") attributes.set("inputmode", "numeric");
  attributes.set("style", styleOf(now, element.matches("button, input, textarea, a")));
  for (const [name, value] of attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  if (now.text !== null && now.text !== then?.text) element.textContent = now.text;
}

/**
 * @param {Described} described
 * @param {boolean} isControl
 */
function styleOf({ role, place, inSight, layer, hint, children }, isControl) {
  // A text area scrolls for itself.
  const box = role === "textarea" && inSight[3] > 0 ? inSight : place;
  const [left, top, width, height] = box;
  let style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;z-index:${2 * layer + Number(isControl)};`;
  if (children.length === 0 && String(box) !== String(inSight)) {
    const [above, before] = [inSight[1] - top, inSight[0] - left];
    style += `clip-path:inset(${above}px ${width - before - inSight[2]}px ${height - above - inSight[3]}px ${before}px);`;
  }
  if (hint?.kind === "field") {
    style += `--size:${hint.fontSize}px;--above:${hint.padding[0]}px;--before:${hint.padding[1]}px;font-weight:${hint.bold ? 700 : 400};`;
  }
  return style;
}
