// What is kept in the browser: the match, the Games folder and the page itself.

import assert from "node:assert/strict";
import { TWO_PEOPLE, scenario } from "./player.js";

const isControlled = () => Boolean(navigator.serviceWorker.controller);

scenario("neither a reload nor a closed tab loses a move", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.play("f5", "d6");
  await player.reload();
  await player.hears(/Match resumed: Ann against Bob/);
  await player.play("c3");
  const board = await player.board();
  await player.page.close();
  assert.deepEqual(await (await visit("?play")).board(), board);
});

scenario("two tabs keep a match each, and both their choices", {}, async ({ visit }) => {
  const first = await visit(TWO_PEOPLE);
  await first.play("f5");
  const second = await visit("?play");
  await second.play("d6", "c3");
  await first.play("f6");
  await first.page.keyboard.press("q");
  await second.choose("Options", "Language", "Français");
  await Promise.all([first.reload(), second.reload()]);
  await first.page.waitForFunction(() => /sound = false/.test(localStorage["reversi/choices.toml"]));
  assert.equal(await first.page.getAttribute("html", "lang"), "fr");
  const boards = [await first.board(), await second.board()];
  assert.notDeepEqual(...boards);
  await second.page.close();
  assert.deepEqual(await (await visit("?play")).board(), boards[1]);
});

const FAULTS = {
  refused: [
    /does not let this page store/,
    () => {
      const get = () => {
        throw new DOMException("No", "SecurityError");
      };
      ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get }));
    },
  ],
  full: [
    /storage is full/,
    () => {
      for (let size = 1 << 23; size; size >>= 1) {
        try {
          localStorage[size] = "x".repeat(size);
        } catch {
          // Half as much may still fit.
        }
      }
    },
  ],
};
for (const [fault, [message, cause]] of Object.entries(FAULTS)) {
  scenario(`storage that is ${fault} gives one message, and stays in view while play goes on`, {}, async ({ visit, context }) => {
    await context.addInitScript(cause);
    const player = await visit(TWO_PEOPLE);
    await player.passesAxe();
    await player.isTold(message);
    await player.play("f5", "d6");
    assert.equal(await player.page.getByRole("alertdialog").count(), 0);
    assert.match(await player.page.locator("#warning:visible").innerText(), message);
  });
}

scenario("a save that failed is made once there is room, and leaving is questioned until then", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  const [message, fill] = FAULTS.full;
  const isQuestioned = () => player.page.evaluate(() => Boolean(onbeforeunload));
  await player.page.evaluate(fill);
  await player.play("f5");
  await player.isTold(message);
  await player.photograph("storage-full");
  assert.ok(await isQuestioned());
  await player.page.evaluate(() => Object.keys(localStorage).filter(Number).forEach((key) => delete localStorage[key]));
  await player.page.locator("#warning").waitFor({ state: "hidden" });
  assert.ok(!(await isQuestioned()));
  await player.reload();
  assert.equal(await player.counters(), 5);
});

scenario("the browser is asked once to keep the storage", {}, async ({ visit, context }) => {
  await context.addInitScript(() => {
    window.askings = 0;
    if (location.host) navigator.storage.persist = async () => window.askings++;
  });
  const player = await visit(TWO_PEOPLE);
  await player.play("f5", "d6");
  assert.equal(await player.page.evaluate(() => window.askings), 1);
});

scenario("with no locks, as on plain HTTP, a closed tab's folder is used again", {}, async ({ visit, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const first = await visit(TWO_PEOPLE);
  for (const square of ["f5", "d6", "c3"]) {
    const other = await visit("?play");
    await other.play(square);
    await other.page.goto("about:blank");
  }
  assert.equal(await first.page.evaluate(() => localStorage["reversi/folders"]), "copy-2 copy-1");
});

scenario("a scale in the address is a choice like any other", {}, async ({ visit }) => {
  const player = await visit(`${TWO_PEOPLE}&scale=1.5`);
  const { width } = await player.square("a1").boundingBox();
  assert.doesNotMatch(player.page.url(), /scale/);
  assert.match(await player.page.evaluate(() => localStorage["reversi/choices.toml"]), /scale = .*1\.5/);
  await player.reload();
  assert.equal((await player.square("a1").boundingBox()).width, width);
});

scenario("a damaged match is set aside, not overwritten", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.page.evaluate(() => (localStorage["reversi/copy-1/match.toml"] = "moves = ["));
  await player.reload();
  await player.isTold(/set aside as match.damaged-1.toml/);
  assert.equal(await player.page.evaluate(() => localStorage["reversi/match.damaged-1.toml"]), "moves = [");
});

scenario("a saved game is in the Games folder after a reload", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.play("f5", "d6");
  await player.page.keyboard.press("F3");
  await player.find("textbox", /File name/).fill("Début");
  await player.page.keyboard.press("Enter");
  await player.hears(/Saved as Début.ggf/);
  await player.play("c3");
  await player.reload();
  await player.page.keyboard.press("F7");
  await player.passesAxe();
  await player.photograph("filer");
  await player.click(player.find("option", /Début/), { clickCount: 2 });
  await player.hears(/Loaded a game of 2 moves/);
});

scenario("it can be installed, and after one visit plays offline", {}, async ({ visit, site, context }) => {
  const first = await visit();
  await first.page.waitForFunction(isControlled);
  const { installabilityErrors } = await (await context.newCDPSession(first.page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await first.page.close();
  site.stop();
  const player = await visit("index.html?play&black=Ann&white=COMPUTER&level=club");
  await player.play("f5");
  await player.hears(/White plays/);
});

scenario("a new version replaces the cached one", {}, async ({ visit, site }) => {
  const player = await visit();
  await player.page.waitForFunction(isControlled);
  site.edits.set("index.html", (file) => `${file}`.replace("<title>Reversi", "<title>Newer"));
  site.edits.set("service-worker.js", (file) => `${file}`.replace('VERSION = "', 'VERSION = "newer'));
  await player.reload();
  const names = () => player.page.evaluate(() => caches.keys());
  for (let tries = 0; !(await names()).every((name) => name.includes("newer")); tries++) {
    assert.ok(tries < 150, `still cached: ${await names()}`);
    await player.page.waitForTimeout(200);
  }
  await player.reload();
  assert.equal(await player.page.title(), "Newer");
});

scenario("the first move needs no weights, and the computer waits for them", {}, async ({ visit, site }) => {
  site.edits.set("weights.bin", () => undefined);
  const player = await visit("?play&black=Ann&white=COMPUTER&level=club");
  await player.play("f5");
  await player.isTold(/computer player could not be fetched/);
  site.edits.clear();
  await player.hears(/White plays/);
});

scenario("with no JavaScript, the page says so", { javaScriptEnabled: false }, async ({ site, context }) => {
  const page = await context.newPage();
  await page.goto(site.address);
  assert.match(await page.locator("main").innerText(), /needs JavaScript/);
});

scenario("with no WebAssembly, the page says so", {}, async ({ site, context }) => {
  await context.addInitScript(() => delete window.WebAssembly);
  const page = await context.newPage();
  await page.goto(site.address);
  assert.match(await page.getByRole("alert").innerText(), /needs WebAssembly/);
});
