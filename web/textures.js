// The game's pictures on the GPU, each known by a number. All are premultiplied.

/** @param {WebGL2RenderingContext} gl */
export function makeTextures(gl) {
  /** @type {Map<number, import("./scene.js").TextureFacts & {texture: WebGLTexture}>} */
  const held = new Map();
  let changes = 0;

  /** @param {number} number */
  const dropTexture = (number) => {
    gl.deleteTexture(held.get(number)?.texture ?? null);
    held.delete(number);
  };

  return {
    held,
    dropTexture,

    /**
     * @param {number} number
     * @param {number} width
     * @param {number} height
     * @param {Uint8Array} rgba
     * @param {number} levels
     * @param {boolean} isPremultiplied
     */
    setTexture(number, width, height, rgba, levels, isPremultiplied) {
      dropTexture(number);
      const [texture, opaque] = [gl.createTexture(), isOpaque(rgba)];
      held.set(number, { texture, version: ++changes, isOpaque: opaque });
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, levels - 1);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !isPremultiplied && !opaque);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      if (levels > 1) gl.generateMipmap(gl.TEXTURE_2D);
    },

    /**
     * @param {number} number
     * @param {number} x
     * @param {number} y
     * @param {number} width
     * @param {number} height
     * @param {Uint8Array} premultiplied
     */
    patchTexture(number, x, y, width, height, premultiplied) {
      const old = held.get(number);
      if (!old) return;
      Object.assign(old, { version: ++changes, isOpaque: false });
      gl.bindTexture(gl.TEXTURE_2D, old.texture);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, premultiplied);
    },
  };
}

/** @param {Uint8Array} rgba */
function isOpaque(rgba) {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] < 255) return false;
  return true;
}
