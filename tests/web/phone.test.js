// The page with only a finger, at the sizes of phones. Each size is measured from the page's elements.

import assert from "node:assert/strict";
import { PHONE, SHORTEST_GAME, TWO_PEOPLE, choose, hurry, scenario } from "./player.js";

const sized = (width, height) => ({ ...PHONE, deviceScaleFactor: 2, viewport: { width, height } });
const SIZES = [[360, 600], [390, 664], [430, 932], [640, 360], [844, 390], [932, 430]];
const UPRIGHT = sized(390, 664);

/** Each of these that is in view is at least so many pixels each way. */
async function fitAFinger(locator, least) {
  const measure = (all) => all.map((each) => [each.ariaLabel, each.getBoundingClientRect().toJSON()]);
  const boxes = await locator.evaluateAll(measure);
  assert.ok(boxes.length, `there is no ${locator}`);
  const small = boxes.filter(([, box]) => Math.min(box.width, box.height) < least - 0.5);
  assert.deepEqual(small.map(([name, box]) => `${name}: ${box.width} by ${box.height}`).slice(0, 5), []);
}

async function isInView(player, locator) {
  const [box, { width, height }] = [await locator.boundingBox(), player.page.viewportSize()];
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
}

/** The window that a screen reader or a key would act on. */
const inFront = (player) => player.page.evaluate(() => document.activeElement.closest("[role$=dialog], [role=menu]")?.ariaLabel);

for (const [width, height] of SIZES) {
  scenario(`at ${width} by ${height}: a level, a game, its review and a puzzle`, sized(width, height), async ({ visit, context }) => {
    await hurry(context);
    const player = await visit("?black=Ann&white=Bob");
    const game = player.find("dialog", "Reversi");
    await fitAFinger(game.getByRole("gridcell"), 40);
    await fitAFinger(game.getByRole("button"), 44);
    assert.ok((await isInView(player, player.square("a1"))) && (await isInView(player, player.square("h8"))));
    await player.photograph(`game-${width}`);

    await player.tap(player.find("button", /^Level/));
    const levels = player.page.getByRole("menuitemcheckbox");
    await fitAFinger(levels, 40);
    await player.tap(levels.nth(1));
    await player.hears(/^Level/);

    for (const square of SHORTEST_GAME) await player.tap(player.square(square));
    await player.hears(/Game over: Ann/);
    await player.tap(player.find("button", /^(See the review|Review)$/).last());
    await player.hears(/at move \d/);
    const lines = player.find("dialog", /^Review/).getByRole("group", { name: "Moves" }).getByRole("button");
    await fitAFinger(lines, 44);
    await player.photograph(`review-${width}`);
    const [board, { x, y, ...size }] = [await player.board(), await player.find("dialog", /^Review/).boundingBox()];
    for (let swipes = 0; !(await isInView(player, lines.last())); swipes++) {
      assert.ok(swipes < 20, "the review does not scroll to its end");
      await player.swipe([x + size.width / 3, y + size.height - 12], -size.height / 2);
    }
    assert.deepEqual(await player.board(), board);
    await player.page.goBack();
    await lines.first().waitFor({ state: "detached" });

    await player.chooseByTouch("Puzzles");
    const puzzle = player.find("dialog", /Puzzle/);
    await fitAFinger(puzzle.getByRole("button"), 44);
    await player.photograph(`puzzle-${width}`);
    await player.tap(puzzle.getByRole("gridcell", { name: /^d3/ }));
    await player.find("dialog", /1 done/).waitFor();
  });
}

scenario("held sideways, a first visit opens on the game, and a slide off a square plays nothing", sized(844, 390), async ({ visit }) => {
  const player = await visit();
  await player.swipe(await player.centre(player.square("f5")), 60);
  assert.equal(await player.counters(), 4);
});

scenario("Choices stays in front through a turn and a reload, and Back closes it before it leaves", UPRIGHT, async ({ visit, site }) => {
  const player = await visit(TWO_PEOPLE);
  await player.chooseByTouch("Choices...");
  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.page.waitForFunction(() => document.querySelector("canvas").width === 844 * devicePixelRatio);
  assert.equal(await inFront(player), "Reversi choices");
  await player.reload();
  assert.equal(await inFront(player), "Reversi choices");
  await player.page.goBack();
  await player.find("dialog", "Reversi choices").waitFor({ state: "detached" });
  await player.tap(player.find("button", "Menu"));
  await player.page.goBack();
  await player.find("menu").waitFor({ state: "detached" });
  // A menu that is closed by hand must not cost a press of Back.
  await player.chooseByTouch("Game", "Next game");
  await player.page.evaluate(() => history.back());
  await player.page.waitForURL((url) => !url.href.startsWith(site.address));
});

scenario("the on-screen keyboard does not hide the field, and a reload keeps what was typed", UPRIGHT, async ({ visit }) => {
  const player = await visit();
  const field = player.page.getByRole("textbox").first();
  const leaveInView = (height) =>
    player.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
  const before = await field.boundingBox();
  await player.tap(field);
  await leaveInView(300);
  const { y, height } = await field.boundingBox();
  assert.ok(before.y > 300 && y >= 0 && y + height <= 300, `the field went from ${before.y} to ${y}`);
  await leaveInView(664);
  assert.deepEqual(await field.boundingBox(), before);
  await field.fill("Ann");
  await player.reload();
  assert.equal(await field.inputValue(), "Ann");
});

scenario("two phones play a whole game by link", UPRIGHT, async ({ visit, visitElsewhere }) => {
  const [ann, bob] = [await visit("?black=Ann&white=COMPUTER"), await visitElsewhere("?black=Bob&white=COMPUTER")];
  const send = async (sender, receiver) => {
    await sender.tap(sender.find("button", "Send link"));
    const link = await sender.page.evaluate(() => window.shared);
    await receiver.page.goto(link);
    return link;
  };
  await ann.chooseByTouch("Game", "Play a friend by link");
  const links = [];
  for (const [index, square] of SHORTEST_GAME.entries()) {
    const [sender, receiver] = index % 2 ? [bob, ann] : [ann, bob];
    if (index === 2) await ann.tap(ann.find("checkbox", "With name"));
    await sender.tap(sender.square(square));
    await sender.hears(/[Ss]end.* the link/);
    links.push(await send(sender, receiver));
    await receiver.hears(new RegExp(`plays ${square}.*(Your turn|Game over: Ann)`));
    if (index === 2) await bob.photograph("by-link");
  }
  assert.deepEqual(links.slice(0, 4).map((link) => /Ann|Bob/.test(link)), [false, false, true, false]);

  await bob.page.goto(links[2]);
  await bob.hears(/This is an old link/);
  await bob.photograph("old-link");
  await bob.tap(bob.find("button", "Cancel"));
  assert.equal(await bob.counters(), 13);
  await bob.tap(bob.find("button", "Play again"));
  await bob.tap(bob.square("f5"));
  await send(bob, ann);
  await ann.hears(/Your turn: you are White/);
  await ann.tap(ann.find("button", "My match"));
  await ann.hears(/Ann against Computer/);
});

// A window of 1280 by 1024 at 400% zoom.
const ZOOMED = { viewport: { width: 320, height: 256 }, deviceScaleFactor: 4 };

scenario("at 400% zoom nothing needs scrolling sideways, and the review leaves the board in view", ZOOMED, async ({ visit }) => {
  const player = await visit(`${TWO_PEOPLE}#${SHORTEST_GAME.join("")}`);
  const beyondTheSides = (all) =>
    all.filter((each) => each.getBoundingClientRect().left < 0 || each.getBoundingClientRect().right > innerWidth).map((each) => each.ariaLabel);
  const check = async (title) => {
    await player.find("dialog", title).waitFor();
    await player.photograph(`zoomed-${title.source.replace(/\W/g, "")}`);
    assert.deepEqual(await player.find("dialog", title).locator("*").evaluateAll(beyondTheSides), []);
  };
  assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 320);
  await check(/^Reversi$/);
  for (const [key, title] of Object.entries({ s: /Scoresheet/, "?": /Keys/, F7: /Games/ })) {
    await player.page.keyboard.press(key);
    await check(title);
    await player.page.keyboard.press("Escape");
  }
  await player.find("button", "Review").dispatchEvent("click");
  await player.hears(/at move \d/);
  await check(/^Review/);
  const [review, last] = [await player.find("dialog", /^Review/).boundingBox(), await player.square("h8").boundingBox()];
  assert.ok((await isInView(player, player.square("h8"))) && review.x >= last.x + last.width);
});

scenario("a clock is not charged for the time behind another program when Back leaves it", UPRIGHT, async ({ visit, context }) => {
  await choose(context, "clock = 1");
  await context.clock.install();
  const player = await visit(TWO_PEOPLE);
  await player.tap(player.square("f5"));
  await player.chooseByTouch("Puzzles");
  await player.find("dialog", /Puzzle/).waitFor();
  await context.clock.fastForward("02:00");
  await player.page.goBack();
  await player.find("dialog", /Puzzle/).waitFor({ state: "detached" });
  await context.clock.fastForward("00:02");
  await player.tap(player.square("d6"));
  await player.hears(/White plays d6/);
});
