// How smoothly a pin round's guessing map follows the mouse, judged from the screen.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { atMenu, button, hears } from "./round.js";
import { alternate, report } from "./rows.js";
import { examine, record } from "./screencast.js";

const DRAG_MILLIS = 3000;
const MOVES_A_SECOND = 60;
const RADIUS = 120;
/** A frame counts if this share of the map has changed, which a cursor or a label alone does not reach. */
const MOVED = 0.02;

export async function dragging(rig) {
  const each = await alternate(async (seed) => {
    const ours = await atMenu(rig, { side: "ours", config: { seed } }, async (page) => {
      const clip = await record(page);
      await clip(() => button(page, "Drop a Pin").click().then(() => hears(page, "Round 1 of 5.")));
      // So that there is map on every side to drag into sight.
      await clip(() => button(page, "Zoom the map in").click());
      const box = await page.getByRole("img", { name: "Guessing map" }).boundingBox();
      return { box, clip: await drag(page, clip, box) };
    });
    const { box } = ours;
    const peer = await atMenu(rig, { side: "peer", config: { box } }, async (page) => drag(page, await record(page), box));
    return { ours: await frameRate(rig, "ours", ours.clip, box), peer: await frameRate(rig, "peer", peer, box) };
  });
  report("Dragging the guessing map: distinct frames a second", each((rate) => rate), "at least half", (ours, peer) => 2 * ours >= peer);
}

/** Once round a circle. Like a real mouse, it does not wait for the page. */
async function drag(page, clip, { x, y, width, height }) {
  const at = (turn) => [x + width / 2 + RADIUS * Math.cos(2 * Math.PI * turn), y + height / 2 + RADIUS * Math.sin(2 * Math.PI * turn)];
  await page.mouse.move(...at(0));
  await page.mouse.down();
  // Whatever the press alone changes is not the drag's.
  await sleep(1000);
  return clip(async () => {
    const [began, moves] = [Date.now(), []];
    for (let due = 0; due < DRAG_MILLIS; due += 1000 / MOVES_A_SECOND) {
      await sleep(Math.max(0, began + due - Date.now()));
      moves.push(page.mouse.move(...at(due / DRAG_MILLIS)));
    }
    await Promise.all(moves);
  });
}

async function frameRate({ browser }, side, clip, box) {
  const frames = await examine(browser, clip, box);
  const moved = frames.filter(({ millis, changed }) => changed >= MOVED && millis <= DRAG_MILLIS);
  assert.ok(moved.length > 0, `${side}: the map did not move while it was dragged`);
  return (moved.length * 1000) / DRAG_MILLIS;
}
