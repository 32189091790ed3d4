// Starts the desktop, and joins it to the browser. The game itself is all in Rust: see docs/web.md.

import init, { Page, Visit } from "./desktop.js";
import { Beeper, Voice } from "./audio.js";
import { BackButton } from "./history.js";
import { listenForInput } from "./input.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { element, showNotice, warnings } from "./notices.js";
import { Screen, drawLetter } from "./screen.js";
import { openStorage } from "./storage.js";
import { Thinker, download } from "./thinker.js";
import { transfers } from "./transfers.js";

/** The book and the computer player are fetched after this many milliseconds, or the player sooner if needed. */
const SETTLING = 1000;

function describeVisit() {
  const visit = new Visit();
  visit.address = location.origin + location.pathname;
  visit.query = location.search;
  visit.fragment = location.hash.slice(1);
  visit.languages = [...navigator.languages];
  visit.by_touch = matchMedia("(pointer: coarse)").matches;
  visit.random = crypto.getRandomValues(new BigUint64Array(1))[0];
  // Some desktop browsers have a share sheet too, but there people expect the clipboard.
  visit.can_share = visit.by_touch && "share" in navigator;
  return visit;
}

/** @param {Loop} loop */
function fetchBook(loop) {
  download("book.bin").then(
    (bytes) => loop.act((page) => page.supply_book(new Uint8Array(bytes))),
    () => addEventListener("online", () => fetchBook(loop), { once: true }),
  );
}

async function start() {
  const [storage] = await Promise.all([openStorage(), init()]);
  const desktop = element("desktop");
  const loop = new Loop();
  const [screen, mirror] = [new Screen(desktop, loop), new Mirror(element("mirror"), element("status"), loop)];
  const [beeper, voice, thinker] = [new Beeper(), new Voice(loop), new Thinker(loop)];
  const back = new BackButton(loop);

  /** @type {import("./desktop.js").Platform} */
  const platform = {
    ...storage,
    ...transfers(loop, thinker),
    warn: warnings(() => loop.act((page) => page.retry_saves())),
    setDialogues: (count) => back.setDialogues(count),
    sizeCanvas: (width, height) => screen.sizeCanvas(width, height),
    paint: (rgba, x, y, width) => screen.paint(rgba, x, y, width),
    drawLetter,
    setFullScreen: (on) => screen.setFullScreen(on),
    mirror: (tree) => mirror.update(JSON.parse(tree)),
    announce: (sentences) => mirror.announce(sentences),
    play: (samples, rate) => beeper.play(samples, rate),
    silence: () => beeper.stop(),
    speak: (words, language, rate) => voice.speak(words, language, rate),
    hush: () => voice.hush(),
    think: (question) => thinker.think(question),
  };
  const page = new Page(platform, describeVisit(), ...screen.measure());
  back.tidyAddress();
  loop.start(page, () => thinker.think());
  performance.mark("first frame");

  listenForInput(desktop, loop, mirror);
  const watchVisibility = () => loop.act((page) => page.set_hidden(document.hidden));
  document.addEventListener("visibilitychange", watchVisibility);
  watchVisibility();
  addEventListener("pagehide", () => loop.act((page) => page.leave()));
  setTimeout(() => {
    thinker.prepare();
    fetchBook(loop);
    // Without it, as on plain HTTP, the page still works while there is a network.
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }, SETTLING);
}

start().catch((error) => {
  console.error(error);
  const isUnsupported = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  showNotice(isUnsupported ? "unsupported" : "failed");
});
