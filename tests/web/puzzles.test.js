// !Puzzles and the position editor, by touch on a phone.

import { PHONE, TWO_PEOPLE, scenario } from "./player.js";

scenario("a puzzle is judged by the worker, and progress outlasts a reload", PHONE, async ({ visit }) => {
  const player = await visit();
  await player.closeGameByTouch();
  await player.click(player.find("option", "!Puzzles"), { clickCount: 2 });
  await player.hears(/Trapping/);
  await player.tap(player.square("d3").last());
  await player.hears(/has turned black/);
  await player.photograph("lesson-phone");
  await player.tap(player.find("button", "Set, Lesson"));
  await player.tap(player.find("menuitemcheckbox", "Hard"));
  await player.tap(player.square("g1").last());
  await player.hears(/Not g1: it loses by 12/);
  await player.hears(/Black plays/);
  await player.photograph("puzzle-phone");
  await player.tap(player.find("button", "Try again"));
  await player.tap(player.square("b2").last());
  await player.hears(/Right: b2/);
  await player.reload();
  await player.hears(/Hard, 2 of 120 \(1 done\)/);
});

scenario("the editor refuses an impossible position", PHONE, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.choose("Game", "Edit position...");
  await player.tap(player.square("h7").last());
  await player.tap(player.find("button", "Play"));
  await player.hears(/a counter on h7 could never/);
  await player.photograph("editor-phone");
});
