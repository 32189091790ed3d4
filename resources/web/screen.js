// The canvas, which has one pixel for each of the device's.

/** The room left between a field and the on-screen keyboard, in CSS pixels. */
const CLEARANCE = 8;

/**
 * An on-screen keyboard takes the foot of the view and leaves the page its size. The desktop slides up if need be.
 * @param {HTMLElement} area
 * @param {VisualViewport} view
 */
function keepFieldInView(area, view) {
  const slide = () => {
    const [field, page] = [document.activeElement, document.documentElement];
    area.style.translate = "";
    if (!(field instanceof HTMLInputElement) || view.height * view.scale > page.clientHeight - CLEARANCE) return;
    const foot = field.getBoundingClientRect().bottom - page.getBoundingClientRect().top;
    area.style.translate = `0 ${Math.min(0, Math.floor(view.pageTop + view.height - CLEARANCE - foot))}px`;
  };
  for (const type of ["resize", "scroll"]) view.addEventListener(type, slide);
  area.addEventListener("focusin", slide);
}

/**
 * Draws a character from the browser's fonts in the square that `coverage` is, and returns its advance.
 * @type {import("./desktop.js").Platform["drawLetter"]}
 */
export function drawLetter(symbol, em, x, y, coverage) {
  const side = Math.sqrt(coverage.length);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.font = `${em}px "Liberation Sans", Arial, sans-serif`;
  context.fillText(symbol, x, y);
  const { data } = context.getImageData(0, 0, side, side);
  coverage.forEach((_, index) => (coverage[index] = data[4 * index + 3]));
  return context.measureText(symbol).width;
}

export class Screen {
  #area;
  #canvas;
  #context;

  /**
   * @param {HTMLElement} area
   * @param {import("./loop.js").Loop} loop
   */
  constructor(area, loop) {
    this.#area = area;
    this.#canvas = /** @type {HTMLCanvasElement} */ (area.querySelector("canvas"));
    this.#context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));

    const resize = () => loop.act((page) => page.resize(...this.measure(), Boolean(document.fullscreenElement)));
    // A window that moves to another monitor changes its ratio and not its size.
    const watchRatio = () => {
      resize();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
    };
    watchRatio();
    new ResizeObserver(resize).observe(area);
    document.addEventListener("fullscreenchange", resize);
    if (visualViewport) keepFieldInView(area, visualViewport);
    // A phone may discard a hidden canvas's pixels.
    this.#canvas.addEventListener("contextrestored", () => loop.act((page) => page.repaint()));
  }

  /** @returns {[width: number, height: number, ratio: number]} */
  measure() {
    const { width, height } = this.#area.getBoundingClientRect();
    this.#area.style.setProperty("--pixel", `${1 / devicePixelRatio}px`);
    return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio), devicePixelRatio];
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  sizeCanvas(width, height) {
    Object.assign(this.#canvas, { width, height });
    this.#canvas.style.cssText = `--width: ${width}; --height: ${height}`;
  }

  /**
   * @param {Uint8Array} rgba
   * @param {number} x
   * @param {number} y
   * @param {number} width
   */
  paint(rgba, x, y, width) {
    const pixels = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (rgba.buffer), rgba.byteOffset, rgba.length);
    this.#context.putImageData(new ImageData(pixels, width), x, y);
  }

  /** @param {boolean} on */
  setFullScreen(on) {
    // An iPhone has neither function.
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(console.warn);
  }
}
