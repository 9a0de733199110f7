// How long Start and each step keep the player waiting, judged from the screen.

import assert from "node:assert/strict";
import { atMenu, hears, startingSpot, zigzag } from "./round.js";
import { alternate, atMost, faster, median, report } from "./rows.js";
import { SCREEN, examine, record } from "./screencast.js";

const MOVES = 5;
/** What the nav bar and the panel leave of the viewport. */
const MAP = { x: 0, y: 56, width: 952, height: 744 };
/** Shares of the map. A marker and a trail hide a little imagery, and two views are alike in 0.4 by chance. */
const [IMAGERY, WHOLE, MOVED] = [0.97, 0.995, 0.75];

export async function walking(rig) {
  const each = await alternate(async (seed) => {
    const ours = await walk(rig, "ours", { seed });
    return { ours, peer: await walk(rig, "peer", { spot: ours.spot }) };
  });
  const ofSteps = (figure) => each(({ steps }) => median(steps.map(figure)));
  report("Start until the view is whole: ms", each((run) => run.whole), ...faster(5));
  report("Key until anything changes: ms", ofSteps((changes) => changes[0]), ...atMost(2));
  report("Key until the screen is still: ms", ofSteps((changes) => changes.at(-1)), ...faster(2));
  report("The same: frames", ofSteps((changes) => changes.length));
}

async function walk(rig, side, config) {
  const { clips, spot } = await atMenu(rig, { side, config }, async (page) => {
    const clip = await record(page);
    const clips = [];
    for (const [move, key] of ["Enter", ...zigzag(MOVES)].entries()) {
      clips.push(await clip(() => page.keyboard.press(key).then(() => hears(page, `Score ${100 - move}.`))));
    }
    return { clips, spot: config.spot ?? (await startingSpot(page)) };
  });
  const [start, ...moves] = clips;
  const whole = (await newView(rig, side, start)).find(({ settled }) => settled >= WHOLE).millis;
  const steps = [];
  for (const clip of moves) {
    await newView(rig, side, clip);
    const frames = await examine(rig.browser, clip, SCREEN);
    steps.push(frames.filter(({ changed }) => changed > 0).map(({ millis }) => millis));
  }
  return { spot, whole, steps };
}

/** The map's frames in a clip, which must end on a whole view that it did not begin with. */
async function newView({ browser }, side, clip) {
  const frames = await examine(browser, clip, MAP);
  assert.ok(frames.at(-1).blue >= IMAGERY, `${side}: the screen came to rest with only ${frames.at(-1).blue} of the view`);
  assert.ok(frames[0].settled < MOVED, `${side}: the screen came to rest before the map had moved`);
  return frames;
}
