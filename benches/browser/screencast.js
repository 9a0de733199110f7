// What was on the screen, and when. Frames are small, and are decoded only after the run.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const VIEWPORT = { width: 1280, height: 800 };
export const SCREEN = { x: 0, y: 0, ...VIEWPORT };
/** It only stops a broken run from hanging. */
export const LIMIT_MILLIS = 60_000;
const SHRINK = 4;
/** A screen that has not changed for this long is still. */
const STILL_MILLIS = 800;
/** How long a frame that is on the screen is given to get here. */
const DELIVERY_MILLIS = 200;

/** A frame counts from when it gets here. Its own stamp is from before it was rasterised, which would flatter slow frames. */
export async function record(page) {
  const session = await page.context().newCDPSession(page);
  const frames = [];
  session.on("Page.screencastFrame", ({ data, sessionId }) => {
    // It fails only once the page has closed.
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    if (data !== frames.at(-1)?.jpeg) frames.push({ time: Date.now(), jpeg: data });
  });
  const [maxWidth, maxHeight] = [VIEWPORT.width / SHRINK, VIEWPORT.height / SHRINK];
  await session.send("Page.startScreencast", { format: "jpeg", quality: 80, maxWidth, maxHeight });
  await until(() => frames.length > 0, "the screencast sent no frame");

  const still = () =>
    until(async () => {
      if (Date.now() - frames.at(-1).time < STILL_MILLIS) return false;
      // A slow frame can outlast that. A screenshot comes only after whatever is being drawn.
      const count = frames.length;
      await session.send("Page.captureScreenshot", { format: "jpeg", quality: 0 });
      await sleep(DELIVERY_MILLIS);
      return frames.length === count;
    }, "the screen never came to rest");
  await still();

  /** Does `act`, and waits until the screen has changed and is still. The first frame is the screen as it was. */
  return async function clip(act) {
    const [first, began] = [frames.length - 1, Date.now()];
    await act();
    await until(() => frames.at(-1).time > began, "the screen never changed");
    await still();
    const [before, ...after] = frames.slice(first).map(({ time, ...frame }) => ({ millis: time - began, ...frame }));
    assert.ok(after[0].millis > 0, "the screen was still changing when the clock started");
    return [before, ...after];
  };
}

async function until(done, complaint) {
  for (const limit = Date.now() + LIMIT_MILLIS; !(await done()); await sleep(50)) assert.ok(Date.now() < limit, complaint);
}

/**
 * Gives each frame of a clip its `millis`, and four shares of the pixels in `box`: those `changed` since
 * the frame before, those `settled` as they are in the last frame, and those that are `blue` or `light`.
 */
export async function examine(browser, clip, box) {
  const page = await browser.newPage();
  const crop = [box.x, box.y, box.width, box.height].map((pixels) => Math.round(pixels / SHRINK));
  const shares = await page.evaluate(compare, { jpegs: clip.map(({ jpeg }) => jpeg), crop, width: VIEWPORT.width / SHRINK });
  await page.close();
  return clip.map(({ millis }, index) => ({ millis, ...shares[index] }));
}

/** Runs in a page. */
async function compare({ jpegs, crop, width }) {
  // In levels of 255. The second allows for the blur that a JPEG spreads around a change.
  const [VISIBLE, ALIKE, BLUER, LIGHT] = [8, 24, 40, 200];
  const pad = new OffscreenCanvas(crop[2], crop[3]).getContext("2d", { willReadFrequently: true });
  const pictures = [];
  for (const jpeg of jpegs) {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0))]));
    if (picture.width !== width) throw new Error(`a frame is ${picture.width} pixels wide, not ${width}`);
    pad.drawImage(picture, -crop[0], -crop[1]);
    pictures.push(pad.getImageData(0, 0, crop[2], crop[3]).data);
  }
  const gap = (a, b, at) => Math.max(Math.abs(a[at] - b[at]), Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2]));
  return pictures.map((pixels, index) => {
    const [before, last] = [pictures[Math.max(0, index - 1)], pictures.at(-1)];
    const share = (counts) => {
      let count = 0;
      for (let at = 0; at < pixels.length; at += 4) count += counts(at);
      return (count * 4) / pixels.length;
    };
    return {
      changed: share((at) => gap(pixels, before, at) > VISIBLE),
      settled: share((at) => gap(pixels, last, at) <= ALIKE),
      blue: share((at) => pixels[at + 2] - Math.max(pixels[at], pixels[at + 1]) > BLUER),
      light: share((at) => Math.min(pixels[at], pixels[at + 1], pixels[at + 2]) > LIGHT),
    };
  });
}
