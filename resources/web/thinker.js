// The worker in which the computer thinks. A search cannot be interrupted, so it is cancelled by ending the
// worker. All that a new one needs is kept here, so that it never depends on the network or on a newer version.

/** How long to wait before another try at a failed download, in milliseconds. */
const RETRY = 5000;

/** @param {string} name */
export async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string} name */
async function keepScript(name) {
  return URL.createObjectURL(new Blob([await download(name)], { type: "text/javascript" }));
}

function downloadEngine() {
  const module = download("engine_bg.wasm").then((bytes) => WebAssembly.compile(bytes));
  return Promise.all([keepScript("worker.js"), keepScript("engine.js"), module]);
}

export class Thinker {
  #loop;
  /** @type {ReturnType<typeof downloadEngine> | undefined} */
  #engine;
  /** @type {Promise<ArrayBuffer> | undefined} */
  #weights;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{question: string} | undefined} a new object for each asking */
  #asked;
  #hasComplained = false;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
  }

  /** Starts the downloads. One that fails is tried again when it is needed. */
  prepare() {
    const engine = (this.#engine ??= downloadEngine());
    const weights = (this.#weights ??= download("weights.bin"));
    engine.catch(() => (this.#engine = undefined));
    weights.catch(() => (this.#weights = undefined));
    return { engine, weights };
  }

  /** The engine's module, running in the page. It has the tables of the encodings. */
  async loadHere() {
    const [, glue, module] = await this.prepare().engine;
    /** @type {typeof import("./engine.js")} */
    const engine = await import(glue);
    await engine.default({ module_or_path: module });
    return engine;
  }

  /**
   * Drops whatever else it is thinking about.
   * @param {string} [question]
   */
  think(question) {
    if (this.#asked) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    const asked = (this.#asked = question === undefined ? undefined : { question });
    if (asked) this.#ask(asked).catch((error) => this.#failed(asked, error));
  }

  /** @param {{question: string}} asked */
  async #ask(asked) {
    const { engine, weights } = this.prepare();
    const [script, glue, module] = await engine;
    if (asked !== this.#asked) return;
    if (!this.#worker) {
      this.#worker = new Worker(script, { type: "module" });
      this.#worker.postMessage({ glue, module });
    }
    // The first levels play without the weights, and so need not wait for them.
    let answer = await this.#exchange(this.#worker, asked);
    if (answer === undefined) {
      const message = { ...asked, weights: await weights };
      if (asked === this.#asked) answer = await this.#exchange(this.#worker, message);
    }
    if (asked !== this.#asked) return;
    if (answer === undefined) throw new Error("The engine has no answer");
    this.#asked = undefined;
    this.#hasComplained = false;
    this.#loop.act((page) => page.answered(answer));
  }

  /**
   * @param {Worker} worker
   * @param {{question: string, weights?: ArrayBuffer}} message
   * @returns {Promise<string | undefined>}
   */
  #exchange(worker, message) {
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => reject(new Error(event.message));
      worker.postMessage(message);
    });
  }

  /**
   * @param {{question: string}} asked
   * @param {unknown} error
   */
  #failed(asked, error) {
    if (asked !== this.#asked) return;
    console.warn(error);
    // What came may not have been the weights at all.
    this.#weights = undefined;
    if (!this.#hasComplained) this.#loop.act((page) => page.engine_missing());
    this.#hasComplained = true;
    setTimeout(() => asked === this.#asked && this.think(asked.question), RETRY);
  }
}
