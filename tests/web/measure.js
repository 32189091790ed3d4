// The page's figures. Run by scripts/bench-web, with the native program and a file of positions.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILT, launch, serve } from "./site.js";

const VISITS = 7;
const ROUNDS = 3;
const STORED_GAMES = 10_000;
const WHOLE_GAME =
  "f5f4c3d6g4e3d7c7d3e7e2g3e6e1f1h4d1g6f6c4d8b3g5c5f7h6d2c2b5e8f2c6f8g7f3g1b4a4a3a2h3b2g8h8b8c1c8a8b6b7a6a7h5h7b1a1g2h2h1a5";
/** What is fetched only once the desktop is running. */
const LATER = ["weights.bin", "book.bin", "engine.js", "engine_bg.wasm", "worker.js", "service-worker.js"];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((a, b) => a + b);
const megabytes = (names) => (sum(names.map((name) => gzipSync(readFileSync(new URL(name, BUILT))).length)) / 1e6).toFixed(2);

/** Runs in the page. */
function storeGames([count, moves]) {
  const files = Array(127).fill("");
  for (let id = 1.7e15; id < 1.7e15 + count; id++) {
    const game = { id, began: id, revision: 60, matches: [1], date: "2026-01-01", black: "Zoe", white: "Computer", moves };
    files[id % 127] += `${JSON.stringify(game)}\n`;
  }
  files.forEach((text, index) => text && (localStorage[`reversi/played/${`${index}`.padStart(3, 0)}.jsonl`] = text));
}

/** Runs in the page. `answered` is the time from the last key or button until the page had changed. */
function watchTimes() {
  window.shown = new Promise((resolve) => {
    const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    new PerformanceObserver(afterFrame).observe({ type: "mark" });
  });
  const start = () => {
    const started = performance.now();
    const observe = (resolve) =>
      new MutationObserver(() => resolve(performance.now() - started)).observe(document, { childList: true, subtree: true });
    window.answered = new Promise(observe);
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, start, { capture: true });
}

/** The milliseconds to the first frame with nothing cached, for a move, and to open the list of games. */
async function visit(browser, site, games) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(`${site.address}icon-192.png`);
  await page.evaluate(storeGames, [games, WHOLE_GAME]);
  await page.addInitScript(watchTimes);
  await page.goto(`${site.address}?play&black=Ann&white=Bob`);
  const [frame, moves] = [await page.evaluate(() => window.shown), []];
  await page.waitForLoadState("networkidle");
  for (const square of WHOLE_GAME.match(/../g).slice(0, 5)) {
    await page.keyboard.type(square, { delay: 200 });
    moves.push(await page.evaluate(() => window.answered));
  }
  for (const [role, name] of [["button", "Menu"], ["menuitem", "Your games"], ["menuitem", "List..."]]) {
    const { x, y } = await page.getByRole(role, { name, exact: true }).boundingBox();
    await page.mouse.click(x + 9, y + 9);
  }
  await page.getByRole("dialog", { name: /Your games/ }).waitFor();
  const list = await page.evaluate(() => window.answered);
  await context.close();
  return [frame, median(moves), list];
}

/** Runs in a worker. */
async function solveAll({ data: { address, boards } }) {
  const { default: init, Engine } = await import(`${address}engine.js`);
  await init();
  Engine.supplyWeights(new Uint8Array(await (await fetch(`${address}weights.bin`)).arrayBuffer()));
  const [engine, started] = [new Engine(), performance.now()];
  const leads = boards.map((board) => engine.solve(...board));
  postMessage({ leads, seconds: (performance.now() - started) / 1000 });
}

async function solveInBrowser(browser, site, lines) {
  const bits = (line, symbol) => BigInt(`0b${[...line.slice(0, 64)].reverse().map((cell) => Number(cell === symbol)).join("")}`);
  const boards = lines.map((line) => (line[65] === "X" ? ["X", "O"] : ["O", "X"]).map((symbol) => bits(line, symbol)));
  const page = await browser.newPage();
  await page.goto(`${site.address}icon-192.png`);
  const inWorker = ([source, message]) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    worker.postMessage(message);
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  };
  const result = await page.evaluate(inWorker, [`onmessage = ${solveAll}`, { address: site.address, boards }]);
  await page.close();
  return result;
}

function solveNatively(program, file) {
  const rows = execFileSync(program, ["solve", file], { encoding: "utf8" }).trim().split("\n").map((row) => row.split(" "));
  return { leads: rows.map((row) => Number(row[2])), seconds: sum(rows.map((row) => Number(row[4]))) };
}

const [program, file] = process.argv.slice(2);
const [browser, site] = [await launch(), await serve()];
try {
  const visits = new Map([0, STORED_GAMES].map((games) => [games, []]));
  for (let round = 0; round < VISITS; round++) {
    for (const [games, times] of visits) times.push(await visit(browser, site, games));
  }
  const first = [...site.served].filter((name) => !LATER.includes(name));
  console.log(`Before the first move, gzipped: ${megabytes(first)} MB. Later: ${megabytes(LATER)} MB.`);
  for (const [games, times] of visits) {
    const [frame, move, list] = [0, 1, 2].map((index) => median(times.map((each) => each[index])).toFixed(1));
    console.log(`With ${games} games, median of ${VISITS}: first frame ${frame} ms, a move ${move} ms, the list ${list} ms.`);
  }
  if (file) {
    const [lines, inBrowser, native] = [readFileSync(file, "utf8").trim().split("\n"), [], []];
    for (let round = 0; round < ROUNDS; round++) {
      const [ours, theirs] = [await solveInBrowser(browser, site, lines), solveNatively(program, file)];
      if (`${ours.leads}` !== `${theirs.leads}`) throw new Error(`The results differ: ${ours.leads} and ${theirs.leads}`);
      inBrowser.push(ours.seconds);
      native.push(theirs.seconds);
    }
    const [slow, fast] = [median(inBrowser), median(native)];
    console.log(`Solving, median of ${ROUNDS}: ${slow.toFixed(2)} s against ${fast.toFixed(2)} s, ${(slow / fast).toFixed(2)} times.`);
  }
} finally {
  await browser.close();
  site.stop();
}
