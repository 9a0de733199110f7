// Made-up imagery that can be judged from a picture of the screen. Tiles at the round's zoom are blue
// and all others green, so neither a hole nor an enlarged stand-in passes for the view.

const ROUND_ZOOM = 18;
const TILE_BYTES = 15_000;
/** The imagery repeats after this many tiles, which is more than a step. */
const PERIOD = 3;

/** Gives a function from a tile's zoom, column and row to its JPEG. */
export async function paintTiles(browser) {
  const page = await browser.newPage();
  const painted = await page.evaluate(paint, { count: PERIOD ** 2, bytes: TILE_BYTES });
  await page.close();
  const [blue, green] = painted.map((set) => set.map((jpeg) => Buffer.from(jpeg, "base64")));
  return (z, x, y) => (z === ROUND_ZOOM ? blue : green)[(x % PERIOD) * PERIOD + (y % PERIOD)];
}

/** Runs in a page. Large patches show in a small frame, and specks bring the JPEG to a real tile's size. */
function paint({ count, bytes }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const pad = canvas.getContext("2d", { willReadFrequently: true });
  let seed = 1;
  const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const tile = (tint) => {
    for (let patch = 0; patch < 64; patch++) {
      const light = random(120);
      for (let speck = 0; speck < 64; speck++) {
        const grey = light + random(40);
        pad.fillStyle = `rgb(${tint.map((channel) => channel + grey).join(" ")})`;
        pad.fillRect((patch % 8) * 32 + (speck % 8) * 4, (patch >> 3) * 32 + (speck >> 3) * 4, 4, 4);
      }
    }
    for (let quality = 0.3; quality <= 1; quality += 0.02) {
      const jpeg = canvas.toDataURL("image/jpeg", quality).split(",")[1];
      if (atob(jpeg).length >= bytes) return jpeg;
    }
    throw new Error(`a tile is too plain to fill ${bytes} bytes`);
  };
  return [[0, 10, 90], [10, 70, 0]].map((tint) => Array.from({ length: count }, () => tile(tint)));
}
