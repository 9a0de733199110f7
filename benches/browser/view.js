// When the map's view is whole, judged from the screen.

import assert from "node:assert/strict";
import { examine } from "./screencast.js";

/** What the nav bar and the panel leave of the viewport. */
const MAP = { x: 0, y: 56, width: 952, height: 744 };
/** Shares of the map. A marker and a trail hide a little imagery, and two views are alike in 0.4 by chance. */
const [IMAGERY, MOVED] = [0.97, 0.75];
/** The share that must look as it finally does. */
export const WHOLE = 0.995;

/** The clip must end on a whole view that it did not begin with. */
export async function untilWhole({ browser }, side, clip) {
  const frames = await examine(browser, clip, MAP);
  assert.ok(frames.at(-1).blue >= IMAGERY, `${side}: the screen came to rest with only ${frames.at(-1).blue} of the view`);
  assert.ok(frames[0].settled < MOVED, `${side}: the screen came to rest before the map had moved`);
  return frames.find(({ settled }) => settled >= WHOLE).millis;
}
