// How long Start and each step keep the player waiting, judged from the screen.

import { atMenu, hears, startingSpot, zigzag } from "./round.js";
import { alternate, atMost, faster, median, report } from "./rows.js";
import { SCREEN, examine, record } from "./screencast.js";
import { untilWhole } from "./view.js";

const MOVES = 5;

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
  const whole = await untilWhole(rig, side, start);
  const steps = [];
  for (const clip of moves) {
    await untilWhole(rig, side, clip);
    const frames = await examine(rig.browser, clip, SCREEN);
    steps.push(frames.filter(({ changed }) => changed > 0).map(({ millis }) => millis));
  }
  return { spot, whole, steps };
}
