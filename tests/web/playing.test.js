// Whole games, by each way of playing.

import assert from "node:assert/strict";
import { PHONE, SHORTEST_GAME, TWO_PEOPLE, choose, hurry, scenario } from "./player.js";

const AGAINST = "?play&black=Ann&white=COMPUTER&seed=1";

scenario("a first visit opens the game from the icon bar, and takes names", {}, async ({ visit }) => {
  const player = await visit();
  await player.passesAxe();
  await player.photograph("first-visit");
  await player.click(player.find("button", "Reversi"));
  await player.page.keyboard.type("Zo");
  // A dead key, as the browser delivers it.
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.insertText", { text: "ë" });
  await player.passesAxe();
  for (const key of ["Enter", "B", "b", "ArrowLeft", "o", "Enter"]) await player.page.keyboard.press(key);
  await player.hears(/Zoë is Black, Bob is White/);
});

scenario("a whole game against the computer, by mouse", {}, async ({ visit, context }) => {
  await hurry(context);
  const player = await visit(`${AGAINST}&level=club`);
  assert.match(await player.playOut((square) => player.click(player.square(square))), /\(White\) wins/);
  await player.photograph("game-over");
});

scenario("a whole game by touch, on a phone", PHONE, async ({ visit, context }) => {
  await hurry(context);
  const player = await visit(AGAINST);
  const [first, last] = [await player.square("a1").boundingBox(), await player.square("h8").boundingBox()];
  assert.ok(first.width >= 40 && first.height >= 40, `a square is ${first.width} by ${first.height}`);
  assert.ok(first.x >= 0 && last.x + last.width <= 390);
  const button = await player.find("button", "Undo").boundingBox();
  assert.ok(button.y > last.y + last.height && button.y + button.height <= 844, "the panel is under the board");
  const extent = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  assert.deepEqual(await player.page.evaluate(extent), [390, 844]);
  await player.photograph("phone");
  await player.passesAxe();
  await player.playOut((square) => player.tap(player.square(square)));
});

scenario("on a phone a name is a real field, and a long press is Menu", PHONE, async ({ visit, context }) => {
  const player = await visit();
  const field = player.page.getByRole("textbox").last();
  await player.tap(field);
  assert.ok(await field.evaluate((input) => input === document.activeElement && input.tagName === "INPUT"));
  await field.fill("Bob");
  await player.tap(player.square("f5"));
  await player.hears(/Bob is White/);

  const devtools = await context.newCDPSession(player.page);
  const [x, y] = await player.centre(player.square("d6"));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await player.find("menu", "Reversi").waitFor();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await player.counters(), 5);
  await player.tap(player.find("menuitem", "Game"));
  await player.photograph("phone-menu");
  await player.tap(player.find("menuitem", "Undo"));
  await player.hears(/Took back 1 move/);
});

scenario("a whole game by keys, through the roles", {}, async ({ visit }) => {
  const player = await visit(`${TWO_PEOPLE}&keyboard`);
  const focused = () => player.page.evaluate(() => document.activeElement.ariaLabel.slice(0, 2));
  for (const square of SHORTEST_GAME) {
    for (let at; (at = await focused()) !== square; ) {
      const [back, on, axis] = at[0] === square[0] ? ["Up", "Down", 1] : ["Left", "Right", 0];
      await player.page.keyboard.press(`Arrow${at[axis] > square[axis] ? back : on}`);
      assert.notEqual(await focused(), at);
    }
    await player.page.keyboard.press("Enter");
  }
  await player.hears(/Game over: Ann \(Black\) wins/);
});

scenario("a screen reader can move the focus and press things", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.square("f5").focus();
  await player.page.keyboard.press("Enter");
  await player.hears(/^Black plays f5/);
  await player.square("d6").evaluate((cell) => cell.click());
  await player.hears(/^White plays d6/);
  await player.page.keyboard.type("c3");
  await player.hears(/^Black plays c3/);
});

scenario("Tab goes through every window and leaves, and the browser keeps its keys", {}, async ({ visit }) => {
  const player = await visit(`${TWO_PEOPLE}&keyboard`);
  await player.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
    document.body.prepend(Object.assign(document.createElement("button"), { id: "outside" }));
  });
  const seen = new Set();
  for (let presses = 0; !seen.has("outside"); presses++) {
    assert.ok(presses < 40, "Tab is trapped");
    await player.page.keyboard.press("Tab");
    seen.add(await player.page.evaluate(() => document.activeElement.closest("#outside, [role=toolbar]")?.role ?? document.activeElement.id));
  }
  await player.find("toolbar").getByRole("button").first().focus();
  for (const key of ["F5", "F6", "F11", "F12", "Control+F2", "Control+l", "Control+=", "Alt+d", "k"]) {
    await player.page.keyboard.press(key);
  }
  assert.deepEqual(await player.page.evaluate(() => window.taken), ["k"]);
  await player.page.keyboard.press("?");
  assert.doesNotMatch(await player.find("application").ariaSnapshot(), /F5|F6|F11|F12/);
});

scenario("the right button opens the menu, and the wheel scrolls", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.click(player.square("a1"), { button: "right" });
  await player.find("menu", "Reversi").waitFor();
  await player.passesAxe();
  await player.photograph("menu");
  await player.page.keyboard.press("?");
  const keys = player.page.getByRole("dialog").last();
  const line = keys.getByRole("option").or(keys.getByRole("listitem")).nth(5);
  const { y } = await line.boundingBox();
  await player.page.mouse.move(...(await player.centre(keys)));
  await player.page.mouse.wheel(0, 100);
  await player.page.waitForFunction(([element, y]) => element.getBoundingClientRect().y < y, [await line.elementHandle(), y]);
});

scenario("the desktop takes keys while Champion thinks, and can cancel it", {}, async ({ visit }) => {
  const player = await visit(`${AGAINST}&level=champion#f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6`);
  const started = player.page.waitForEvent("worker");
  await player.click(player.find("gridcell", /legal/).first());
  const ended = (await started).waitForEvent("close");
  await player.page.keyboard.press("u");
  await player.hears(/Took back 1 move/);
  await ended;
  await player.click(player.find("gridcell", /legal/).first());
  await player.hears(/White plays/);
});

scenario("moves are heard through Web Audio, and then the page sleeps", {}, async ({ visit, context }) => {
  await context.addInitScript(() => {
    Object.assign(window, { peaks: [], wakings: 0 });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample)));
      window.audio = this.context;
      start.call(this);
    };
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (...given) => (window.wakings++, real(...given));
    }
  });
  const player = await visit(TWO_PEOPLE);
  await player.play("f5");
  const [peak] = await player.page.evaluate(() => window.peaks);
  assert.ok(peak > 0.01 && peak <= 1, `the peak is ${peak}`);
  const state = () => player.page.evaluate(() => `${window.wakings} ${window.audio.state}`);
  for (let [tries, before] = [0]; before !== (before = await state()); tries++) {
    assert.ok(tries < 10, "it never settles");
    await player.page.waitForTimeout(1500);
  }
  assert.match(await state(), /suspended/);
});

scenario("speech goes to the browser's voice, in French too", {}, async ({ visit, context }) => {
  await context.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      window.spoken.push(`${utterance.lang} ${utterance.text}`);
      setTimeout(() => utterance.dispatchEvent(new Event("end")));
    };
  });
  const player = await visit(`${TWO_PEOPLE}&speech&lang=fr`);
  await player.click(player.square("f5"));
  await player.page.waitForFunction(() => window.spoken.some((line) => /^fr Noir joue/.test(line)));
  assert.equal(await player.page.getAttribute("html", "lang"), "fr");
  await player.passesAxe();
});

for (const ratio of [1.25, 2.625]) {
  scenario(`the canvas has the device's own pixels at ${ratio}`, { deviceScaleFactor: ratio }, async ({ visit }) => {
    const player = await visit(TWO_PEOPLE);
    await player.page.setViewportSize({ width: 904, height: 704 });
    await player.page.waitForFunction((width) => Math.abs(document.querySelector("canvas").width - width) < 4, 904 * ratio);
    const stretch = (canvas) => canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width;
    assert.ok(Math.abs(await player.page.locator("canvas").evaluate(stretch)) < 0.1);
    await player.play("f5");
    await player.photograph(`ratio-${ratio}`);
  });
}

scenario("a clock stops while the page is hidden", {}, async ({ visit, context }) => {
  await choose(context, "clock = 1");
  await context.clock.install();
  const player = await visit(TWO_PEOPLE);
  const spendTwoMinutes = async (value) => {
    await player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
    await context.clock.fastForward("02:00");
  };
  await player.play("f5");
  await spendTwoMinutes(true);
  await player.play("d6");
  await spendTwoMinutes(false);
  await player.hears(/Game over: Bob .*time/);
});
