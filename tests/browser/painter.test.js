// The page's painter alone, on frames that are made up here.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { listen } from "./listen.js";
import { newProfile, visit } from "./player.js";

const { origin } = await listen(async ({ url }, response) => {
  const script = url.endsWith(".js") && (await readFile(new URL(`../../web${url}`, import.meta.url)));
  response.writeHead(200, { "Content-Type": script ? "text/javascript" : "text/html" }).end(script || "<!doctype html>");
});

/** Runs in the page. A quad is a box, a colour, and perhaps a texture and a clip. */
async function addEasel() {
  const { makePainter } = await import("/painter.js");
  globalThis.easel = () => {
    const canvas = document.createElement("canvas");
    const { painting } = makePainter(canvas);
    const gl = canvas.getContext("webgl2");
    painting.setTexture(0, 1, 1, Uint8Array.of(255, 255, 255, 255), 1, true);
    const show = (quads, [width, height] = [200, 150]) => {
      const vertices = new Uint32Array(quads.length * 20);
      const floats = new Float32Array(vertices.buffer);
      quads.forEach(({ box: [left, top, right, bottom], colour, texture }, quad) => {
        for (const [corner, [u, v]] of [[0, 0], [1, 0], [0, 1], [1, 1]].entries()) {
          floats.set([u ? right : left, v ? bottom : top, texture ? u : 0, texture ? v : 0], quad * 20 + corner * 5);
          vertices[quad * 20 + corner * 5 + 4] = colour;
        }
      });
      const indices = Uint32Array.from(quads.flatMap((_, quad) => [0, 1, 2, 2, 1, 3].map((corner) => quad * 4 + corner)));
      const runs = Uint32Array.from(quads.flatMap(({ texture = 0, clip = [0, 0, width, height] }) => [texture, 6, ...clip]));
      painting.paint(width, height, 0xff302010, vertices, indices, runs);
    };
    const read = (x = 0, y = 0, width = canvas.width, height = canvas.height) => {
      const pixels = new Uint8Array(width * height * 4);
      gl.readPixels(x, canvas.height - y - height, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    };
    return { ...painting, gl, show, read, at: (x, y) => [...read(x, y, 1, 1).subarray(0, 3)] };
  };
}

async function inPage(t, work) {
  const page = await visit(await newProfile(t), origin);
  await page.evaluate(addEasel);
  return page.evaluate(work);
}

test("shapes and pictures are clipped, tinted and blended in sRGB, large or small", async (t) => {
  const seen = await inPage(t, () => {
    const { setTexture, show, at } = globalThis.easel();
    setTexture(1, 1, 1, Uint8Array.of(200, 100, 50, 255), 1, false);
    setTexture(3, 1, 1, Uint8Array.of(255, 255, 255, 51), 1, false);
    const colourOf = (side, quad) => (show([{ box: [0, 0, side, side], colour: 0xffffffff, ...quad }]), at(5, 5));
    const quads = [{ colour: 0xff0000ff }, { colour: 0x33000033 }, { texture: 1 }, { texture: 1, colour: 0xff0000ff }, { texture: 3 }, { clip: [6, 0, 200, 150] }];
    return [10, 140].map((side) => quads.map((quad) => colourOf(side, quad)));
  });
  // The ground is 16, 32, 48, and 51 is a fifth of 255.
  const right = [[255, 0, 0], [64, 26, 38], [200, 100, 50], [200, 0, 0], [64, 77, 89], [16, 32, 48]];
  assert.deepEqual(seen, [right, right]);
});

test("what has not changed is not painted again", async (t) => {
  const seen = await inPage(t, () => {
    const { gl, show, at } = globalThis.easel();
    const quads = (colour) => [{ box: [0, 0, 200, 150], colour: 0xff0000ff }, { box: [170, 130, 180, 140], colour }];
    show(quads(0xff00ff00));
    // Behind the painter's back.
    gl.scissor(0, 0, 200, 150);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return [0xff00ff00, 0xffff0000].map((colour) => (show(quads(colour)), [at(5, 5), at(175, 135)]));
  });
  assert.deepEqual(seen, [[[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 255]]]);
});

test("after any run of changes, the canvas is as if it were painted whole", async (t) => {
  const faults = await inPage(t, () => {
    let seed = 1;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const [kept, whole] = [globalThis.easel(), globalThis.easel()];
    const both = (name, ...rest) => [kept, whole].forEach((easel) => easel[name](...rest));
    const texels = (count, alpha) => Uint8Array.from({ length: count * 4 }, (_, at) => (at % 4 === 3 ? alpha : below(alpha)));
    const newQuad = () => {
      const [left, top, side] = [below(800) / 4 - 20, below(600) / 4 - 20, [6, 40, 120][below(3)]];
      const clip = below(4) ? undefined : [below(80), below(60), 80 + below(80), 60 + below(60)];
      const colour = [0xffffffff, 0xff000000 + below(0xffffff), 0x80204060][below(3)];
      return { box: [left, top, left + side, top + side], colour, clip, texture: [0, 1, 3][below(3)] };
    };
    const quads = Array.from({ length: 12 }, newQuad);
    let size = [200, 150];
    const changes = [
      () => quads.splice(below(quads.length), 1, newQuad()),
      () => quads.splice(below(quads.length), 0, ...quads.splice(below(quads.length), 1)),
      () => (quads[below(quads.length)].box[below(4)] += 0.75),
      () => (quads[below(quads.length)].clip = newQuad().clip),
      () => (quads[below(quads.length)].texture = newQuad().texture),
      () => both("setTexture", [1, 3][below(2)], 2, 2, texels(4, [255, 100][below(2)]), 1, true),
      () => both("patchTexture", 1, 1, 0, 1, 1, texels(1, 100)),
      () => (size = [[200, 150], [190, 150], [160, 200]][below(3)]),
    ];
    [1, 3].forEach((number) => both("setTexture", number, 2, 2, texels(4, 255), 1, true));
    return Array.from({ length: 300 }, (_, step) => step).filter(() => {
      changes[below(changes.length)]();
      kept.show(quads, size);
      // A new size leaves nothing of the frame before.
      whole.show([], [1, 1]);
      whole.show(quads, size);
      const right = whole.read();
      return kept.read().some((value, at) => value !== right[at]);
    });
  });
  assert.deepEqual(faults, []);
});
