// Making the page fit for the engine: WebGL 2, and a canvas that the GPU can hold.

/** Past this, more pixels cost battery and show nothing. */
const SHARPEST = 3;

/** @returns {number | undefined} the longest side of a texture, if there is WebGL 2 */
export function textureLimit() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const limit = gl?.getParameter(gl.MAX_TEXTURE_SIZE);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

/**
 * The engine sizes the canvas by the pixel ratio, and has no setting for a limit.
 * @param {number} limit
 */
export function capPixelRatio(limit) {
  const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const atLoad = devicePixelRatio;
  Object.defineProperty(window, "devicePixelRatio", {
    get() {
      const longest = Math.max(screen.width, screen.height, innerWidth, innerHeight);
      return Math.min(real?.() ?? atLoad, SHARPEST, (limit - 2) / longest);
    },
  });
  // With this the engine would ask the browser for the size, and go round the cap.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}
