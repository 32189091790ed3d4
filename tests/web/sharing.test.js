// Games in and out: links, files and the clipboard.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { SHORTEST_GAME, TWO_PEOPLE, scenario } from "./player.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MARKUP = "<img src=x>";

async function copyLink(player) {
  await player.choose("File", "Copy link");
  await player.hears(/Copied/);
  return player.page.evaluate(() => navigator.clipboard.readText());
}

scenario("two people play a game by sending links", CLIPBOARD, async ({ visit, site }) => {
  // The second was playing the computer, which must not answer for her.
  const players = [await visit(TWO_PEOPLE), await visit("?play&black=Bea&white=COMPUTER")];
  for (const [index, square] of SHORTEST_GAME.entries()) {
    const [sender, receiver] = [players[index % 2], players[1 - (index % 2)]];
    await sender.page.bringToFront();
    await sender.play(square);
    const link = await copyLink(sender);
    assert.equal(link, `${site.address}#${SHORTEST_GAME.slice(0, index + 1).join("")}`);
    await receiver.page.goto(link);
    await receiver.hears(new RegExp(`Loaded a game of ${index + 1} move`));
  }
  assert.equal(await players[1].counters(), 13);
});

scenario("opening a link can be undone, and a reload does not open it again", {}, async ({ visit }) => {
  const before = await visit(TWO_PEOPLE);
  await before.play("d3");
  const board = await before.board();
  await before.page.close();
  const player = await visit("#f5d6c3");
  assert.equal(await player.counters(), 7);
  await player.page.keyboard.press("u");
  await player.reload();
  assert.deepEqual(await player.board(), board);
});

scenario("a bad link gets a message, and changes nothing", {}, async ({ visit, site }) => {
  const player = await visit(TWO_PEOPLE);
  await player.play("d3");
  const stored = () => player.page.evaluate(() => localStorage["reversi/copy-1/match.toml"]);
  const before = await stored();
  for (const rest of ["?play#f5f5", "?play#f5d", "?play&black=Eve#%ff%", `?play#${"f5".repeat(5000)}`]) {
    await player.page.goto(site.address + rest);
    await player.isTold(/This link cannot be opened/);
    assert.equal(await stored(), before);
  }
  await player.page.goto(`${site.address}?play&level=wizard`);
  await player.isTold(/level=wizard/);
});

scenario("names from a link or a file stay text", {}, async ({ visit }) => {
  const player = await visit(`?play&black=${encodeURIComponent(MARKUP)}&white=Bob`);
  await player.hears(/<img src=x> is Black/);
  const buffer = Buffer.from(`(;GM[2]SZ[8]PB[${MARKUP}]PW[<b>W];B[fe])(;GM[2]SZ[8];B[dc])`);
  await player.page.setInputFiles("#picker", { name: `${MARKUP}.sgf`, mimeType: "text/plain", buffer });
  await player.find("option", /<img src=x>/).waitFor();
  await player.passesAxe();
  assert.equal(await player.page.locator("img, b").count(), 0);
});

scenario("a game goes out by download, and comes in by the picker", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.play("f5", "d6");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.choose("File", "Download", /SGF/)]);
  assert.equal(download.suggestedFilename(), "Reversi.sgf");
  assert.match(await readFile(await download.path(), "utf8"), /PB\[Ann\].*B\[fe\]/s);
  await player.play("c3");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.choose("File", "Open a file...")]);
  await picker.setFiles(await download.path());
  await player.hears(/Loaded a game of 2 moves/);
});

scenario("a dropped file is loaded, or refused by name", {}, async ({ visit }) => {
  const player = await visit();
  const drop = (name, text) =>
    player.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  await drop("letter.txt", "Dear Ann");
  await player.isTold(/letter.txt/);
  await drop("game.txt", "f5d6c3");
  await player.hears(/Loaded a game of 3 moves/);
});

scenario("games and links are copied and pasted", CLIPBOARD, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.play("f5", "d6");
  await player.page.keyboard.press("Control+c");
  await player.hears(/Copied/);
  await player.play("c3");
  await player.page.keyboard.press("Control+v");
  await player.hears(/Loaded a game of 2 moves/);
  await player.page.evaluate(() => navigator.clipboard.writeText("https://example.org/a1/#f5d6c3"));
  await player.choose("File", "Paste");
  await player.hears(/Loaded a game of 3 moves/);
});

scenario("a file in Shift JIS keeps its names", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  const name = Buffer.from("8d82979c974989ee82b382f1", "hex");
  const buffer = Buffer.concat([Buffer.from('[Black "'), name, Buffer.from('"]\n[White "Bob"]\n\n1. f5 d6\n')]);
  await player.page.locator("#picker").setInputFiles({ name: "final.pgn", mimeType: "text/plain", buffer });
  await player.isTold(/Shift_JIS/);
  assert.equal(await player.page.getByRole("textbox").first().inputValue(), "高梨悠介さん");
});
