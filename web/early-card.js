// The game's welcome card, shown by the page until the game has come. A press on it is kept for the
// game. `early_card.rs` is the other half.

import { element } from "./cover.js";
import { recallGame } from "./tab.js";
import { WORDING } from "./wording.js";

const FORETOLD = "geo-vermonter.early-card";
/** With any of these in config.json, the game may open on something else. */
const OTHER_OPENINGS = ["game", "games", "map", "mode", "spot", "require_login"];
/** @type {Record<string, string | undefined>} */
const WAY_KEYS = { enter: "start", p: "pins" };

/** @type {string | undefined} */
let earlyPress;
let opensElsewhere = false;

/** Shows it, unless a link or the last visit says that the game will open on something else. */
export function showEarlyCard() {
  const { isDue = true, isDark = false, hasPlayed = false, game } = lastVisit();
  if (!isDue || location.hash || (game && game !== "vermonter")) return;
  const card = element("early-card");
  for (const part of card.querySelectorAll("[data-says]")) {
    part.textContent = WORDING[/** @type {keyof typeof WORDING} */ (part.getAttribute("data-says"))];
  }
  element("cover").classList.toggle("dark", isDark);
  element("first-time").hidden = hasPlayed;
  element("cover").classList.add("early");
  for (const button of card.querySelectorAll("button")) button.addEventListener("click", () => choose(button.value));
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (!card.offsetParent || ctrlKey || metaKey || altKey) return;
    const way = WAY_KEYS[key.toLowerCase()];
    const isButtons = key === "Enter" && target instanceof HTMLButtonElement;
    if (way && !isButtons) choose(way);
  });
}

/** @param {string} config the text of config.json, whose mistakes are for the game to name */
export function fitEarlyCard(config) {
  opensElsewhere = OTHER_OPENINGS.some((key) => new RegExp(`"${key}"\\s*:\\s*(true|\\[|"[^"])`).test(config));
  if (!opensElsewhere) return;
  earlyPress = undefined;
  element("cover").classList.remove("early");
}

/** @param {string} way */
function choose(way) {
  earlyPress = way;
  for (const button of element("early-card").querySelectorAll("button")) button.classList.toggle("chosen", button.value === way);
  element("early-promise").textContent = WORDING.promise;
}

/** @returns {{isDue?: boolean, isDark?: boolean, hasPlayed?: boolean, game?: string | null}} */
function lastVisit() {
  try {
    return { ...JSON.parse(localStorage.getItem(FORETOLD) ?? "{}"), game: recallGame() };
  } catch {
    // Storage is blocked, so every visit is a first one.
    return {};
  }
}

export const earlyCardHost = {
  takeEarlyPress() {
    const way = earlyPress;
    earlyPress = undefined;
    return way;
  },

  /** @type {(isDue: boolean, isDark: boolean, hasPlayed: boolean) => void} */
  foretellCard(isDue, isDark, hasPlayed) {
    localStorage.setItem(FORETOLD, JSON.stringify({ isDue: isDue && !opensElsewhere, isDark, hasPlayed }));
  },
};
