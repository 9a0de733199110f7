// Keeps the canvas to a size that the GPU can hold.

/** Past this, more pixels cost battery and show nothing. */
const SHARPEST = 3;

/**
 * The engine sizes the canvas by the pixel ratio, and has no setting for a limit.
 * @param {number} limit the longest side of a texture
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
