// Starts the desktop, and joins it to the browser. The game itself is all in Rust: see docs/web.md.

import init, { Page, Visit } from "./desktop.js";
import { Beeper, Voice } from "./audio.js";
import { listenForInput } from "./input.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { element, showNotice, warnings } from "./notices.js";
import { Screen } from "./screen.js";
import { openStorage } from "./storage.js";
import { Thinker, download } from "./thinker.js";
import { transfers } from "./transfers.js";

/** The other flags are stored once they are read. Left in the address, each reload would start a new match. */
const LASTING_FLAGS = ["play", "seed"];
/** The book and the computer player are fetched after this many milliseconds, or the player sooner if needed. */
const SETTLING = 1000;

function tidyAddress() {
  const flags = location.search.slice(1).split("&");
  const lasting = flags.filter((flag) => LASTING_FLAGS.includes(flag.split("=")[0]));
  history.replaceState(null, "", location.pathname + (lasting.length ? `?${lasting.join("&")}` : ""));
}

function describeVisit() {
  const visit = new Visit();
  visit.address = location.origin + location.pathname;
  visit.query = location.search;
  visit.fragment = location.hash.slice(1);
  visit.languages = [...navigator.languages];
  visit.random = crypto.getRandomValues(new BigUint64Array(1))[0];
  return visit;
}

function fetchBook() {
  download("book.bin").then(
    (bytes) => Page.supplyBook(new Uint8Array(bytes)),
    () => addEventListener("online", fetchBook, { once: true }),
  );
}

async function start() {
  const [storage] = await Promise.all([openStorage(), init()]);
  const desktop = element("desktop");
  const loop = new Loop();
  const [screen, mirror] = [new Screen(desktop, loop), new Mirror(element("mirror"), element("status"), loop)];
  const [beeper, voice, thinker] = [new Beeper(), new Voice(loop), new Thinker(loop)];

  /** @type {import("./desktop.js").Platform} */
  const platform = {
    ...storage,
    ...transfers(loop),
    warn: warnings(() => loop.act((page) => page.retry_saves())),
    sizeCanvas: (width, height) => screen.sizeCanvas(width, height),
    paint: (rgba, x, y, width) => screen.paint(rgba, x, y, width),
    setFullScreen: (on) => screen.setFullScreen(on),
    mirror: (tree) => mirror.update(JSON.parse(tree)),
    announce: (sentences) => mirror.announce(sentences),
    play: (samples, rate) => beeper.play(samples, rate),
    silence: () => beeper.stop(),
    speak: (words, language, rate) => voice.speak(words, language, rate),
    hush: () => voice.hush(),
    think: (question) => thinker.think(question),
  };
  loop.start(new Page(platform, describeVisit(), ...screen.measure()), () => thinker.think());
  performance.mark("first frame");
  tidyAddress();

  listenForInput(desktop, loop, mirror);
  addEventListener("hashchange", () => {
    loop.act((page) => page.open_link(location.hash.slice(1)));
    tidyAddress();
  });
  setTimeout(() => {
    thinker.prepare();
    fetchBook();
    // Without it, as on plain HTTP, the page still works while there is a network.
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }, SETTLING);
}

start().catch((error) => {
  console.error(error);
  const isUnsupported = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  showNotice(isUnsupported ? "unsupported" : "failed");
});
