// The page in browsers other than Chromium. WebKitGTK is the nearest to Safari that Debian has.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { firefox, until, webKit } from "./drivers.js";
import { serve } from "./site.js";

const readBoard = () => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label"));
const readStatus = () => document.querySelector("[role=status]").textContent;
const centreOf = (square) => {
  const { x, y, width, height } = document.querySelector(`[aria-label^=${square}]`).getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
};

for (const [name, open] of Object.entries({ Firefox: firefox, WebKitGTK: webKit })) {
  test(`a whole game against the computer, with a reload and a link, in ${name}`, { timeout: 300_000 }, async (t) => {
    const site = await serve();
    t.after(site.stop);
    const browser = await open(t);
    const board = () => until("the board", () => browser.run(readBoard).then((cells) => cells.length === 64 && cells));
    const counters = async () => (await board()).filter((cell) => !cell.includes("empty")).length;
    const hear = (pattern) => until(pattern, async () => (await browser.run(readStatus)).match(pattern)?.input);
    const click = async (square) => {
      const move = { type: "pointerMove", ...(await browser.run(centreOf, square)) };
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await browser.perform({ type: "pointer", id: "mouse", actions: [move, ...press] });
    };
    const type = (text) => {
      const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return browser.perform({ type: "key", id: "keys", actions });
    };

    await browser.go(`${site.address}licence.txt`);
    await browser.run(() => localStorage.setItem("reversi/choices.toml", 'animation = false\npace = "fast"\n'));
    await browser.go(`${site.address}?play&lang=en&black=Ann&white=COMPUTER&level=club&seed=1`);
    for (let turn = 0, reply = ""; !reply.includes("Game over"); turn++) {
      const before = await board();
      if (turn === 5) {
        await browser.reload();
        await hear(/Match resumed: Ann/);
        assert.deepEqual(await board(), before);
      }
      const legal = before.find((cell) => cell.includes("legal"))?.slice(0, 2);
      await browser.run(() => document.querySelector("[role=status]").replaceChildren());
      await (legal && turn % 2 ? click(legal) : type(legal ?? "m"));
      reply = await hear(/White plays|White has no move|Game over/);
    }
    assert.ok((await counters()) > 12);
    const gallery = process.env.REVERSI_GALLERY;
    if (gallery) await writeFile(`${gallery}/${name}.png`, await browser.screenshot(), "base64");

    await browser.go("about:blank");
    await browser.go(`${site.address}#f5d6c3`);
    assert.equal(await counters(), 7);
    await click("d3");
    await hear(/White plays d3/);
  });
}
