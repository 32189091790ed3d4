// Switches, other keyboards, and pointers that report less than a mouse does.

import assert from "node:assert/strict";
import { PHONE, TWO_PEOPLE, choose, scenario } from "./player.js";

const field = (player) => player.page.locator("input:focus");

/** Sends a press as a device would that leaves something out, a little off the middle of its target. */
function oddPress(player, [x, y], details, types = ["pointerdown", "pointerup", "click"]) {
  const send = ([clientX, clientY, details, types]) => {
    const event = { bubbles: true, isPrimary: true, pointerType: "mouse", detail: 1, clientX, clientY, ...details };
    const target = document.elementFromPoint(clientX, clientY);
    for (const type of types) target.dispatchEvent(new PointerEvent(type, event));
  };
  return player.page.evaluate(send, [x + 3, y + 2, details, types]);
}

for (const key of ["Space", "j"]) {
  scenario(`a switch that sends ${key} is offered scanning in the first name field`, {}, async ({ visit }) => {
    const player = await visit("?play");
    for (let presses = 0; presses < 3; presses++) await player.page.keyboard.press(key);
    await player.hears(/switch/);
    await player.hears(/^Two switches/);
    await player.page.keyboard.press(key);
    await player.hears(/Return/);
    assert.equal(await player.page.getByRole("textbox").first().inputValue(), "");
  });
}

scenario("two switches spell a name, get past the fields and make a move", {}, async ({ visit, context }) => {
  await choose(context, 'switches = "two"');
  const player = await visit("?play");
  const press = async (...keys) => {
    for (const key of keys) await player.page.keyboard.press(key);
  };
  // Into the field, down to the first row of letters, and along it to B.
  await press("Enter", "Space", "Enter", "j", "Enter");
  assert.equal(await field(player).inputValue(), "B");
  await press("Enter", "Enter");
  const isOnMove = () => document.activeElement.ariaLabel?.includes("legal");
  for (let presses = 0; !(await player.page.evaluate(isOnMove)); presses++) {
    assert.ok(presses < 40, "the light never reaches a move");
    await press("Space");
  }
  await press("Enter");
  await player.hears(/Black plays/);
});

scenario("the pause after keys holds in a field", {}, async ({ visit, context }) => {
  await choose(context, 'key-pause = "long"');
  const player = await visit("?play");
  // All in one task, so that no load on the machine can bring the second key after the pause.
  const isTaken = (input) =>
    ["A", "n"].map((key) => !input.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })));
  assert.deepEqual(await field(player).evaluate(isTaken), [false, true]);
});

scenario("Start again answers to Space", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.page.keyboard.press("x");
  await player.find("link", "Start again").waitFor();
  await Promise.all([player.page.waitForEvent("load"), player.page.keyboard.press("Space")]);
  await player.hears(/Match resumed/);
});

scenario("Change keys refuses a key that the browser keeps", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.choose("Options", "Access...");
  await player.click(player.find("button", "Change keys..."));
  await player.click(player.find("button", "Change"));
  await player.page.keyboard.press("F6");
  await player.hears(/The browser keeps F6/);
});

scenario("a Russian keyboard's keys go by their places", {}, async ({ visit, context }) => {
  await context.addInitScript(() => location.host && (localStorage["reversi/keys.toml"] ??= '[keys]\nU = "["\n"[" = "off"\n'));
  const player = await visit(TWO_PEOPLE);
  const devtools = await context.newCDPSession(player.page);
  const press = (key, code) => devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await press("а", "KeyF");
  await press("5", "Digit5");
  await player.hears(/Black plays f5/);
  await press("х", "BracketLeft");
  await player.hears(/Took back/);
});

scenario("a touchpad's tap, with no button held, opens a menu and closes a window", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await oddPress(player, await player.centre(player.square("f5")), { button: 2, buttons: 0 });
  await player.find("menu", "Reversi").waitFor();
  await player.page.keyboard.press("Escape");
  await player.page.keyboard.press("s");
  const sheet = player.find("dialog", /Scoresheet/);
  const { x, y } = await sheet.boundingBox();
  await oddPress(player, [x + 28, y + 8], { button: 0, buttons: 0 });
  await sheet.waitFor({ state: "detached" });
});

scenario("Control-click opens the menu, and plays nothing", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.page.keyboard.down("Control");
  await player.click(player.square("f5"));
  await player.page.keyboard.up("Control");
  await player.find("menu", "Reversi").waitFor();
  assert.equal(await player.counters(), 4);
});

scenario("a touch with no size is a finger's", PHONE, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  const sizeless = { pointerType: "touch", buttons: 1, width: 0, height: 0 };
  await oddPress(player, await player.centre(player.square("f5")), sizeless);
  await player.hears(/Black plays f5/);
  await oddPress(player, await player.centre(player.square("d6")), sizeless, ["pointerdown"]);
  await player.find("menu", "Reversi").waitFor();
  assert.equal(await player.counters(), 5);
});

scenario("a screen reader's press reaches its element under another window", {}, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  await player.click(player.square("e4"), { button: "middle" });
  const [menu, [x, y]] = [await player.find("menu").boundingBox(), await player.centre(player.square("e6"))];
  assert.ok(menu.x < x && x < menu.x + menu.width && menu.y < y && y < menu.y + menu.height, "e6 is covered");
  const press = { clientX: x, clientY: y, pointerType: "touch", isPrimary: true, width: 0, height: 0, detail: 1 };
  await player.square("e6").evaluate((cell, press) => {
    for (const type of ["pointerdown", "pointerup", "click"]) cell.dispatchEvent(new PointerEvent(type, { bubbles: true, ...press }));
  }, press);
  await player.hears(/Black plays e6/);
});

scenario("a tap lands on its square when places are measured from what is in view", PHONE, async ({ visit }) => {
  const player = await visit(TWO_PEOPLE);
  // After a pinch and a pan, Safari reports events and boxes alike as if the page had been moved.
  await player.page.locator("main").evaluate((main) => (main.style.translate = "-90px -50px"));
  await player.tap(player.square("f5"));
  await player.hears(/Black plays f5/);
});

scenario("an input method's name is taken, and is drawn from the browser's fonts", {}, async ({ visit, context }) => {
  const player = await visit("?play");
  const devtools = await context.newCDPSession(player.page);
  const clip = await field(player).boundingBox();
  const pictures = [];
  for (const [reading, name] of [["たかなし", "高梨"], ["ゆうすけ", "悠介"]]) {
    await field(player).fill("");
    await devtools.send("Input.imeSetComposition", { text: reading, selectionStart: 4, selectionEnd: 4 });
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await devtools.send("Input.insertText", { text: name });
    assert.equal(await field(player).inputValue(), name);
    pictures.push(await player.page.screenshot({ clip }));
  }
  assert.ok(!pictures[0].equals(pictures[1]), "both names look alike");
  await player.photograph("japanese");
  await player.page.keyboard.type("\nBob\nf5");
  await player.hears(/悠介/);
});
