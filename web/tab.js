// What this tab remembers over a reload.

const GAME_KEY = "geo-vermonter.game";

/** @param {string} id */
export function rememberGame(id) {
  sessionStorage.setItem(GAME_KEY, id);
}

export function recallGame() {
  return sessionStorage.getItem(GAME_KEY);
}
