// Each job on the page, with one switch and with two.
import assert from "node:assert/strict";
import { SHORTEST_GAME, TWO_PEOPLE, choose, scenario } from "./player.js";

const LONGEST_ROUND = 120;
/** Half of the fastest scan step, in milliseconds. */
const TICK = 250;

/** What is lit has either just taken the focus, or just been named. */
function watchLight() {
  window.lit = [];
  addEventListener("focusin", ({ target }) => window.lit.push(target.ariaLabel ?? target.textContent));
  const named = ({ target }) => target.role === "status" && window.lit.push(target.textContent.split(/[.?!] /).pop());
  new MutationObserver((changes) => changes.forEach(named)).observe(document, { childList: true, subtree: true });
}

/** A scenario whose `pick` brings the light to each name in turn, and chooses it. With one switch, it winds the clock. */
function bySwitch(name, address, body) {
  for (const switches of ["one", "two"]) {
    scenario(`${name}, with ${switches}`, { permissions: ["clipboard-read", "clipboard-write"] }, async ({ visit, context }) => {
      await choose(context, `switches = "${switches}"\nscan-speed = "fastest"\nanimation = false\nsound = false`);
      await context.addInitScript(watchLight);
      if (switches === "one") await context.clock.pauseAt(Date.now());
      const player = await visit(address);
      const { page } = player;
      const step = () => (switches === "one" ? page.clock.runFor(TICK) : page.keyboard.press("Space"));
      const pick = async (...names) => {
        for (const name of names) {
          const seen = new Set();
          for (let steps = 0; ; steps++) {
            const lit = await page.evaluate(() => window.lit.splice(0));
            if (lit.some((label) => label.match(name))) break;
            lit.forEach((label) => seen.add(label));
            assert.ok(steps < LONGEST_ROUND, `the light never reaches ${name}, among ${[...seen].join(" | ")}`);
            await step();
          }
          await page.keyboard.press(switches === "one" ? "Space" : "Enter");
        }
      };
      await body(player, pick, switches);
    });
  }
}

bySwitch("a choice, a link, a download, a save, a file and leaving", TWO_PEOPLE, async (player, pick) => {
  const { page } = player;
  await pick(/^f5/, /^Menu$/, /^Choices/, /^Swap colours/, /^OK$/);
  await player.hears(/Swap colours/);
  const download = page.waitForEvent("download");
  await pick(/^Menu$/, /^File$/, /^Download/, /GGF/);
  assert.match((await download).suggestedFilename(), /\.ggf$/);
  await pick(/^Menu$/, /^File$/, /^Save/, /GGF/, /^OK$/);
  await player.hears(/Saved as/);
  // The browser opens its picker only for a press of the player's.
  const picker = page.waitForEvent("filechooser");
  await pick(/^Menu$/, /^File$/, /^Open a file/);
  await picker;
  await pick(/^Menu$/, /^Game$/, /^Play a friend by link/, /^d3/, /^Send link/);
  await player.hears(/[Cc]opied/);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /#d3&game=/);
  await pick(/^My match/, /^Menu$/, /^Quit/);
  await player.find("link", "Start again").waitFor();
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await player.hears(/Match resumed/);
});

bySwitch("a review and Your games", TWO_PEOPLE, async (player, pick) => {
  await player.page.keyboard.type(SHORTEST_GAME.join(""));
  await pick(/^See the review/);
  await player.hears(/at move \d/);
  await pick(/^Moves$/, /^Key move 1/, /^Open$/, /^Show me/, /^Back$/);
  await pick(/^Menu$/, /^Your games/, /^List\./, /^List$/, /Ann/, /^Open$/);
  assert.equal(await player.counters(), 13);
});

bySwitch("a drill, a puzzle, a chapter and a transcript", TWO_PEOPLE, async (player, pick, switches) => {
  await pick(/^Menu$/, /^Game$/, /^Openings/);
  // A move has its value once the book has come.
  await player.find("dialog", "Openings").getByText(/f5 [-+]?\d/).waitFor();
  await pick(/Black/, /^f5/);
  await player.hears(/Right: f5/);
  // The reply moves the light, so with a running clock it must not come between a look and a press.
  if (switches === "two") await player.hears(/White plays/);
  await pick(/^Set/, /^Lesson/, /^d3/);
  await player.hears(/has turned black/);
  await pick(/^Set/, /^Course/, /^Corners/);
  await player.find("dialog", /Corners/).waitFor();
  await pick(/^Back$/, /^Back$/, /^Menu$/, /^File$/, /transcript/i, /^f5/, /^d6/, /^Keep/);
  await player.hears(/Your games/);
});
