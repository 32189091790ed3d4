// The page's figures. Run by scripts/bench-web, with the native program and a file of positions.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILT, launch, serve } from "./site.js";

const VISITS = 7;
const ROUNDS = 3;
/** What is fetched only once the desktop is running. */
const LATER = ["weights.bin", "book.bin", "engine.js", "engine_bg.wasm", "worker.js", "service-worker.js"];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const sum = (values) => values.reduce((a, b) => a + b);
const megabytes = (names) => (sum(names.map((name) => gzipSync(readFileSync(new URL(name, BUILT))).length)) / 1e6).toFixed(2);

/** From the start of the navigation until the screen has had the first frame, with nothing cached. */
async function firstFrame(browser, site) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.shown = new Promise((resolve) => {
      const afterFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      new PerformanceObserver(afterFrame).observe({ type: "mark" });
    });
  });
  await page.goto(`${site.address}?play&black=Ann&white=Bob`);
  const milliseconds = await page.evaluate(() => window.shown);
  await page.keyboard.type("f5");
  await page.getByRole("status").getByText("Black plays f5").waitFor({ state: "attached" });
  await context.close();
  return milliseconds;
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
  const frames = [];
  for (let visit = 0; visit < VISITS; visit++) frames.push(await firstFrame(browser, site));
  const first = [...site.served].filter((name) => !LATER.includes(name));
  console.log(`Before the first move, gzipped: ${megabytes(first)} MB. Later: ${megabytes(LATER)} MB.`);
  console.log(`First frame, median of ${VISITS}: ${Math.round(median(frames))} ms.`);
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
