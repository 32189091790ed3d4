// Your games in the browser: those of an earlier version, and a backup.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./player.js";

const sample = (name) => readFile(new URL(`../play/samples/folder-2/${name}`, import.meta.url), "utf8");

scenario("the games of every old tab are carried in, backed up and restored", {}, async ({ visit, context }) => {
  const old = {
    folders: "copy-1 copy-2",
    "copy-1/match.toml": await sample("match.toml"),
    "copy-2/match.toml": await sample("copy-2/match.toml"),
    "copy-2/puzzles.toml": await sample("copy-2/puzzles.toml"),
  };
  await context.addInitScript((old) => {
    if (!location.host || localStorage.seeded) return;
    localStorage.seeded = "yes";
    for (const [key, text] of Object.entries(old)) localStorage[`reversi/${key}`] = text;
  }, old);
  const player = await visit("?play");
  await player.hears(/Match resumed: Zoë against Max/);
  await player.reload();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.choose("Your games", "Back up")]);
  assert.match(await readFile(await download.path(), "utf8"), /^\{"reversi-backup":1,"games":9,/);

  await player.page.evaluate(() => {
    for (const key of Object.keys(localStorage).filter((key) => key.includes("played/"))) localStorage.removeItem(key);
  });
  await player.reload();
  await player.page.setInputFiles("#picker", await download.path());
  // The game on the board was kept again at the reload.
  await player.hears(/Backup brought back, with 8 new games/);
});
