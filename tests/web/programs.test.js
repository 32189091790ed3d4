// The rest of the desktop, in the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, SHORTEST_GAME, TWO_PEOPLE, scenario } from "./player.js";

const SIZES = { laptop: {}, phone: PHONE };

for (const [size, options] of Object.entries(SIZES)) {
  scenario(`a game is reviewed on a ${size}`, options, async ({ visit }) => {
    const player = await visit(`${TWO_PEOPLE}#${SHORTEST_GAME.join("")}`);
    await player.click(player.find("button", "Review"));
    await player.hears(/White .*lost .*at move \d/);
    await player.photograph(`review-${size}`);
    const review = await player.find("dialog", /^Review/).boundingBox();
    const [first, last] = [await player.square("a1").boundingBox(), await player.square("h8").boundingBox()];
    const isBeside = review.x >= last.x + last.width || review.x + review.width <= first.x;
    assert.ok(isBeside || review.y >= last.y + last.height, "it covers the board");
    await player.passesAxe();
  });

  scenario(`each program on the disc runs on a ${size}`, options, async ({ visit }) => {
    const player = await visit(TWO_PEOPLE);
    if (options.hasTouch) await player.closeGameByTouch();
    for (const [name, title] of Object.entries({ "!Help": /help/i, "!Menu": /RISC User/, ReadMe: /ReadMe/, "!Puzzles": /Puzzle/ })) {
      if (!options.hasTouch) await player.click(player.find("button", "Disc drive"));
      await player.click(player.find("option", name), { clickCount: 2 });
      await player.find("dialog", title).waitFor();
      await player.photograph(`${name}-${size}`);
      await player.passesAxe();
      if (options.hasTouch) await player.page.goBack();
      if (options.hasTouch) await player.find("dialog", title).waitFor({ state: "detached" });
    }
  });
}

scenario("a puzzle is solved, and is still solved after a reload", {}, async ({ visit }) => {
  const player = await visit();
  const open = () => player.click(player.find("option", "!Puzzles"), { clickCount: 2 });
  await open();
  await player.click(player.square("d3"));
  await player.find("dialog", /1 done/).waitFor();
  await player.reload();
  await open();
  await player.find("dialog", /1 done/).waitFor();
});

scenario("the Filer makes a directory, moves a picture into it, and downloads it", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  const name = async (text, outcome) => {
    await player.page.locator("input:focus").fill(text);
    await player.page.keyboard.press("Enter");
    await player.hears(outcome);
  };
  const menuOf = async (icon, ...rows) => {
    await player.click(player.find("option", icon), { button: "middle" });
    for (const row of rows) await player.click(player.find("menuitem", row).last());
  };
  await player.choose("File", "Save", /board/);
  await name("Start", /Saved as Start.png/);
  await player.page.keyboard.press("F7");
  await menuOf(/Start/, "New directory");
  await name("Club", /Club/);
  await menuOf(/Start/, /^File/, "Move to", "$.Club");
  await player.find("option", /Start/).waitFor({ state: "detached" });
  await menuOf(/Club/, /^Dir/, "Rename");
  await name("League", /League/);

  await player.reload();
  await player.page.keyboard.press("F7");
  await player.click(player.find("option", /League/), { clickCount: 2 });
  const [download] = await Promise.all([player.page.waitForEvent("download"), menuOf(/Start/, /^File/, "Download")]);
  assert.deepEqual([...(await readFile(await download.path())).subarray(0, 4)], [0x89, 0x50, 0x4e, 0x47]);
  await player.click(player.find("option", /Start/), { clickCount: 2 });
  await player.find("dialog", /Start.png/).waitFor();
  await player.passesAxe();
});

scenario("the choices can be reached, and change the look", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.page.keyboard.press("s");
  await player.choose("Choices...");
  await player.passesAxe();
  await player.click(player.find("button", "Display"));
  await player.passesAxe();
  await player.click(player.find("button", /^Look/).last());
  await player.click(player.find("menuitemcheckbox", /1992/));
  await player.hears(/Look: Flat/);
  await player.photograph("choices");
});

scenario("leaving the program offers a way back to the match", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.play("f5");
  await player.page.keyboard.press("x");
  await player.find("link", "Start again").click();
  await player.hears(/Match resumed/);
  assert.equal(await player.counters(), 5);
});

scenario("the book comes after the first frame, and an open window then gets its values", {}, async ({ visit, context, site }) => {
  await context.clock.pauseAt(Date.now());
  const player = await visit(TWO_PEOPLE);
  await player.choose("Game", "Openings...");
  const tiger = player.find("option", /^Tiger/);
  const before = await tiger.getAttribute("aria-label");
  assert.ok(!site.served.has("book.bin"));
  await context.clock.resume();
  await tiger.and(player.page.locator(`:not([aria-label="${before}"])`)).waitFor();
});
