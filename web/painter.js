// Paints the game's triangles straight onto the canvas, and only where they have changed.

import { BLENDING, SAMPLING, TINTING, VERTEX_WORDS, batchesIn, changedBox, survey } from "./scene.js";
import { makeTextures } from "./textures.js";

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexTint;
uniform vec2 screen;
out vec2 uv;
out vec4 tint;
void main() {
  gl_Position = vec4((place / screen - 0.5) * vec2(2, -2), 0, 1);
  uv = vertexUv;
  tint = vertexTint;
}`;

/** A pixel's colour, for each kind of triangle. */
const COLOURS = new Map([
  [SAMPLING, "texture(sheet, uv)"],
  [TINTING, "tint"],
  [SAMPLING | TINTING, "texture(sheet, uv) * tint"],
]);

/** @param {string} colour */
const fragmentShader = (colour) => `#version 300 es
precision highp float;
uniform sampler2D sheet;
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() {
  colour = ${colour};
}`;

/**
 * @param {HTMLCanvasElement} canvas
 * @returns what the game paints with, and the longest side of a texture, if there is WebGL 2
 */
export function makePainter(canvas) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
  if (!gl) return undefined;
  const { held, ...textures } = makeTextures(gl);
  const programs = new Map([...COLOURS].map(([needs, colour]) => [needs, link(gl, fragmentShader(colour))]));
  describeVertices(gl);
  gl.enable(gl.SCISSOR_TEST);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  /** @type {ReturnType<typeof survey> | undefined} */
  let shown;

  /** @type {(width: number, height: number) => void} */
  const resize = (width, height) => {
    Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    for (const program of programs.values()) {
      gl.useProgram(program);
      gl.uniform2f(gl.getUniformLocation(program, "screen"), width, height);
    }
  };

  /** @param {import("./scene.js").Box} box */
  const keepTo = ([left, top, right, bottom]) => gl.scissor(left, canvas.height - bottom, right - left, bottom - top);

  /** @type {(width: number, height: number, ground: number, vertices: Uint32Array, indices: Uint32Array, runs: Uint32Array) => void} */
  const paint = (width, height, ground, vertices, indices, runs) => {
    if (!shown || width !== canvas.width || height !== canvas.height) resize(width, height);
    const frame = { width, height, ground, vertices, indices, runs };
    const [before, now] = [shown, survey(frame, held)];
    const box = changedBox(before, (shown = now));
    if (!box) return;
    const { batches, indices: kept } = batchesIn(frame, now.boxes, box, held);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, kept, gl.STREAM_DRAW);
    keepTo(box);
    const [red, green, blue] = [0, 8, 16].map((shift) => ((ground >>> shift) & 255) / 255);
    gl.clearColor(red, green, blue, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { texture, clip, needs, first, count } of batches) {
      keepTo(clip);
      gl.useProgram(programs.get(needs & ~BLENDING) ?? null);
      gl[needs & BLENDING ? "enable" : "disable"](gl.BLEND);
      gl.bindTexture(gl.TEXTURE_2D, held.get(texture)?.texture ?? null);
      gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, first * Uint32Array.BYTES_PER_ELEMENT);
    }
  };
  return { textureLimit: /** @type {number} */ (gl.getParameter(gl.MAX_TEXTURE_SIZE)), painting: { ...textures, paint } };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragment
 */
function link(gl, fragment) {
  const program = gl.createProgram();
  for (const [type, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, fragment]])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

/** @param {WebGL2RenderingContext} gl */
function describeVertices(gl) {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  [[2, gl.FLOAT], [2, gl.FLOAT], [4, gl.UNSIGNED_BYTE]].forEach(([size, type], location) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, type, type !== gl.FLOAT, VERTEX_WORDS * 4, location * 8);
  });
}
