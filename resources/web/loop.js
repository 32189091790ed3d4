// Gives the desktop a turn after each event and at each deadline. With neither, nothing runs.

import { showNotice } from "./notices.js";

/** @typedef {import("./desktop.js").Page} Page */

/** A deadline within this many milliseconds is an animation's, and waits for the screen. */
const FRAME = 17;
/** A longer timeout would fire at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export class Loop {
  /** @type {Page | undefined} */
  #page;
  #stopped = () => {};
  #timeout = 0;
  #frame = 0;
  /** Events that the desktop's own turn sets off, as by moving the focus, are no news to it. */
  #isTurning = false;

  /**
   * @param {Page} page
   * @param {() => void} stopped
   */
  start(page, stopped) {
    this.#page = page;
    this.#stopped = stopped;
    this.#turn();
  }

  /**
   * Reports an event, and has it acted on at once, while the browser still counts it as the player's doing.
   * @param {(page: Page) => void} report
   */
  act(report) {
    if (this.#page && !this.#isTurning) {
      this.#guard(report);
      this.#turn();
    }
  }

  /**
   * Reports an event of which there may be many to a frame.
   * @param {(page: Page) => void} report
   */
  actSoon(report) {
    if (this.#page && !this.#isTurning) {
      this.#guard(report);
      this.#awaitFrame();
    }
  }

  #awaitFrame() {
    this.#frame ||= requestAnimationFrame(() => this.#turn());
  }

  #turn() {
    clearTimeout(this.#timeout);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#guard((page) => {
      const wait = page.turn();
      if (wait === undefined) {
        this.#stop("left");
      } else if (wait <= FRAME) {
        this.#awaitFrame();
        // A hidden tab has no frames, but its game goes on.
        this.#timeout = setTimeout(() => this.#turn(), 6 * FRAME);
      } else if (wait < Infinity) {
        this.#timeout = setTimeout(() => this.#turn(), Math.min(Math.ceil(wait), LONGEST_TIMEOUT));
      }
    });
  }

  /** @param {(page: Page) => void} work */
  #guard(work) {
    this.#isTurning = true;
    try {
      if (this.#page) work(this.#page);
    } catch (error) {
      this.#stop("failed");
      reportError(error);
    } finally {
      this.#isTurning = false;
    }
  }

  /** @param {"left" | "failed"} why */
  #stop(why) {
    this.#page = undefined;
    this.#stopped();
    showNotice(why);
  }
}
