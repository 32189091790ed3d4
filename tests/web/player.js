// Uses the page as a player does, finding everything by its ARIA role and name.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { launch, serve } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const TWO_PEOPLE = "?play&black=Ann&white=Bob";
/** Black wins it 64-0. */
export const SHORTEST_GAME = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
const PATIENCE = 30_000;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A test with a site and a browser profile of its own. It fails on any uncaught error, or any request to others. */
export function scenario(name, options, body) {
  test(name, async (t) => {
    const site = await serve();
    const faults = [];
    const newProfile = async () => {
      const context = await browser.newContext({ locale: "en-GB", viewport: { width: 1024, height: 768 }, ...options });
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => request.url().includes(new URL(site.address).host) || faults.push(request.url()));
      await context.addInitScript(recordSentences);
      // A phone has a share sheet, which Chromium on Linux lacks.
      if (options.isMobile) await context.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
      return context;
    };
    const visitIn = async (context, rest = "") => {
      const player = new Player(await context.newPage());
      await player.page.goto(site.address + rest);
      await player.page.getByRole("application").waitFor();
      return player;
    };
    t.after(site.stop);
    const context = await newProfile();
    const visitElsewhere = async (rest) => visitIn(await newProfile(), rest);
    await body({ visit: (rest) => visitIn(context, rest), visitElsewhere, site, context });
    assert.deepEqual(faults, []);
  });
}

function recordSentences() {
  window.sentences = [];
  const record = ({ target, addedNodes }) => target.role === "status" && window.sentences.push(addedNodes[0].textContent);
  new MutationObserver((changes) => changes.filter((change) => change.addedNodes.length).forEach(record)).observe(document, {
    childList: true,
    subtree: true,
  });
}

class Player {
  constructor(page) {
    this.page = page;
  }

  find(role, name) {
    return this.page.getByRole(role, { name, exact: typeof name === "string" });
  }

  square(name) {
    return this.find("gridcell", new RegExp(`^${name}\\b`));
  }

  /** Waits for a sentence since the last one that was waited for, and returns it. */
  async hears(pattern) {
    const take = (source) => {
      const index = window.sentences.findIndex((sentence) => new RegExp(source).test(sentence));
      return index >= 0 && window.sentences.splice(0, index + 1).pop();
    };
    try {
      return await (await this.page.waitForFunction(take, pattern.source, { polling: 20 })).jsonValue();
    } catch (cause) {
      throw new Error(`${pattern} is not among: ${await this.page.evaluate(() => window.sentences.join(" | "))}`, { cause });
    }
  }

  /** Reads a message box, and answers it. */
  async isTold(pattern) {
    const box = this.page.getByRole("alertdialog");
    assert.match(await box.ariaSnapshot(), pattern);
    await this.page.keyboard.press("Enter");
    await box.waitFor({ state: "detached" });
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async click(locator, options) {
    await this.page.mouse.click(...(await this.centre(locator)), options);
  }

  async tap(locator) {
    await this.page.touchscreen.tap(...(await this.centre(locator)));
  }

  /** Slides a finger down by so many pixels, and stops it before lifting it. */
  async swipe([x, y], by) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Sent together, so that a slow machine cannot make a long press of it.
    const moves = [0.5, 1].map((part) => ["touchMove", { x, y: y + by * part }]);
    await Promise.all([["touchStart", { x, y }], ...moves, ["touchEnd"]].map((step) => touch(...step)));
  }

  /** Goes through the game's menu with a finger. */
  async chooseByTouch(...rows) {
    await this.tap(this.find("button", "Menu"));
    for (const name of rows) await this.tap(this.find("menuitem", name).or(this.find("menuitemcheckbox", name)).last());
  }

  /** On a phone the game hides the disc. */
  async closeGameByTouch() {
    const game = this.find("dialog", "Reversi");
    await this.tap(game.getByRole("button", { name: "Close" }));
    await game.waitFor({ state: "detached" });
  }

  async play(...squares) {
    for (const square of squares) {
      await this.click(this.square(square));
      await this.hears(new RegExp(`plays ${square}`));
    }
  }

  /** Goes through the board's menu with the mouse. */
  async choose(...rows) {
    await this.click(this.square("a1"), { button: "middle" });
    for (const name of rows) await this.click(this.find("menuitem", name).or(this.find("menuitemcheckbox", name)).last());
  }

  /** The names of the 64 squares, which say what is on each. */
  board() {
    return this.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  async counters() {
    return (await this.board()).filter((name) => !name.includes("empty")).length;
  }

  /** Plays Black to the end against the computer, making each move with `move(square)`. */
  async playOut(move) {
    for (;;) {
      const legal = (await this.board()).find((name) => name.includes("legal"));
      if (legal) await move(legal.slice(0, 2));
      else await this.page.keyboard.press("m");
      const reply = await this.hears(/White plays|White has no move|Game over/);
      if (reply.includes("Game over")) return reply;
    }
  }

  async passesAxe() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }

  async reload() {
    await this.page.reload();
    await this.page.getByRole("application").waitFor();
  }

  /** Keeps a picture if REVERSI_GALLERY names a folder. */
  async photograph(name) {
    if (process.env.REVERSI_GALLERY) await this.page.screenshot({ path: `${process.env.REVERSI_GALLERY}/${name}.png` });
  }
}

/** Gives a new profile these lines of choices.toml. */
export function choose(context, choices) {
  return context.addInitScript((choices) => {
    if (location.host) localStorage["reversi/choices.toml"] ??= choices;
  }, choices);
}

/** Takes most of the waiting out of the computer's moves. */
export function hurry(context) {
  return choose(context, 'animation = false\npace = "fast"\n');
}
