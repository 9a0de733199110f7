// Works out the least that must be painted. With no GPU, a frame costs what its pixels cost.

/**
 * @typedef {object} Frame
 * @property {number} width in device pixels, as all places are
 * @property {number} height
 * @property {number} ground the colour behind it all. A colour's lowest byte is its red.
 * @property {Uint32Array} vertices five words each: x, y, u and v as floats, and a premultiplied colour
 * @property {Uint32Array} indices three for each triangle, from the back to the front
 * @property {Uint32Array} runs of indices, six words each: a texture, a count, and a clip's left, top, right and bottom
 */
/** @typedef {{version: number, isOpaque: boolean}} TextureFacts */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** @typedef {{texture: number, clip: Box, needs: number, first: number, count: number}} Batch */

export const VERTEX_WORDS = 5;
const RUN_WORDS = 6;
/** What a triangle needs done for each of its pixels. */
export const [SAMPLING, TINTING, BLENDING] = [1, 2, 4];
const EVERYTHING = SAMPLING | TINTING | BLENDING;
/** egui's glyphs. A shape with no texture shows its first pixel, which is white. */
const GLYPHS = 0;
const WHITE = 0xffffffff;
const CELL = 32;
/** A triangle whose box has fewer pixels than this is not worth a batch of its own. */
const LARGE = 4096;

/** @type {(hash: number, word: number) => number} */
const mix = (hash, word) => {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/**
 * Finds each triangle's box, and a hash for each cell of the screen of all that is painted there, in order.
 * @param {Frame} frame
 * @param {Map<number, TextureFacts>} textures
 */
export function survey({ width, height, ground, vertices, indices, runs }, textures) {
  const floats = new Float32Array(vertices.buffer, vertices.byteOffset, vertices.length);
  const columns = Math.ceil(width / CELL);
  const cells = new Int32Array(columns * Math.ceil(height / CELL)).fill(mix(mix(mix(1, width), height), ground));
  const boxes = new Uint16Array((indices.length / 3) * 4);
  for (let run = 0, index = 0; run < runs.length; run += RUN_WORDS) {
    const [texture, count, clipLeft, clipTop, clipRight, clipBottom] = runs.subarray(run, run + RUN_WORDS);
    const runHash = [textures.get(texture)?.version ?? 0, clipLeft, clipTop, clipRight, clipBottom].reduce(mix, 1);
    for (const end = index + count; index < end; index += 3) {
      const a = indices[index] * VERTEX_WORDS;
      const b = indices[index + 1] * VERTEX_WORDS;
      const c = indices[index + 2] * VERTEX_WORDS;
      const left = Math.max(clipLeft, Math.floor(Math.min(floats[a], floats[b], floats[c])));
      const top = Math.max(clipTop, Math.floor(Math.min(floats[a + 1], floats[b + 1], floats[c + 1])));
      const right = Math.min(clipRight, Math.ceil(Math.max(floats[a], floats[b], floats[c])));
      const bottom = Math.min(clipBottom, Math.ceil(Math.max(floats[a + 1], floats[b + 1], floats[c + 1])));
      if (!(left < right && top < bottom)) continue;
      const box = (index / 3) * 4;
      boxes[box] = left;
      boxes[box + 1] = top;
      boxes[box + 2] = right;
      boxes[box + 3] = bottom;
      let hash = runHash;
      for (let word = 0; word < VERTEX_WORDS; word++) hash = mix(mix(mix(hash, vertices[a + word]), vertices[b + word]), vertices[c + word]);
      for (let row = Math.floor(top / CELL); row * CELL < bottom; row++) {
        for (let column = Math.floor(left / CELL); column * CELL < right; column++) {
          cells[row * columns + column] = mix(cells[row * columns + column], hash);
        }
      }
    }
  }
  return { columns, cells, boxes };
}

/**
 * @param {ReturnType<typeof survey> | undefined} before
 * @param {ReturnType<typeof survey>} now
 * @returns {Box | undefined} round all that may look different
 */
export function changedBox(before, { columns, cells }) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === before?.cells[cell]) continue;
    const [x, y] = [(cell % columns) * CELL, Math.floor(cell / columns) * CELL];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + CELL), y + CELL];
  }
  return right > 0 ? [left, top, right, bottom] : undefined;
}

/**
 * The triangles that reach into `box`, in batches that each need one kind of work.
 * @param {Frame} frame
 * @param {Uint16Array} boxes of its triangles
 * @param {Box} box
 * @param {Map<number, TextureFacts>} textures
 */
export function batchesIn({ vertices, indices, runs }, boxes, [left, top, right, bottom], textures) {
  const kept = new Uint32Array(indices.length);
  /** @type {Batch[]} */
  const batches = [];
  let length = 0;
  for (let run = 0, index = 0; run < runs.length; run += RUN_WORDS) {
    const [texture, count, clipLeft, clipTop, clipRight, clipBottom] = runs.subarray(run, run + RUN_WORDS);
    /** @type {Box} */
    const clip = [Math.max(left, clipLeft), Math.max(top, clipTop), Math.min(right, clipRight), Math.min(bottom, clipBottom)];
    const last = batches[batches.length - 1];
    let batch = last?.texture === texture && last.clip.every((side, at) => side === clip[at]) ? last : undefined;
    for (const end = index + count; index < end; index += 3) {
      const at = (index / 3) * 4;
      const across = Math.min(right, boxes[at + 2]) - Math.max(left, boxes[at]);
      const down = Math.min(bottom, boxes[at + 3]) - Math.max(top, boxes[at + 1]);
      if (across <= 0 || down <= 0) continue;
      // By its whole box, so that it is painted alike in every frame.
      const isLarge = (boxes[at + 2] - boxes[at]) * (boxes[at + 3] - boxes[at + 1]) >= LARGE;
      const needs = isLarge ? needsOf(vertices, indices.subarray(index, index + 3), texture, textures) : EVERYTHING;
      if (batch?.needs !== needs) batches.push((batch = { texture, clip, needs, first: length, count: 0 }));
      for (let corner = 0; corner < 3; corner++) kept[length++] = indices[index + corner];
      batch.count += 3;
    }
  }
  return { indices: kept.subarray(0, length), batches };
}

/**
 * @param {Uint32Array} vertices
 * @param {Uint32Array} corners
 * @param {number} texture
 * @param {Map<number, TextureFacts>} textures
 */
function needsOf(vertices, corners, texture, textures) {
  const all = (/** @type {number} */ word, /** @type {(value: number) => boolean} */ test) =>
    corners.every((corner) => test(vertices[corner * VERTEX_WORDS + word]));
  if (texture === GLYPHS && all(2, (u) => u === 0) && all(3, (v) => v === 0)) {
    return all(4, (colour) => colour >>> 24 === 255) ? TINTING : TINTING | BLENDING;
  }
  return textures.get(texture)?.isOpaque && all(4, (colour) => colour === WHITE) ? SAMPLING : EVERYTHING;
}
