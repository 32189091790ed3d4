// Answers the desktop's questions. The first message brings the engine, and each later one a question.

/** @param {{glue: string, module: WebAssembly.Module}} parts */
async function load({ glue, module }) {
  /** @type {typeof import("./engine.js")} */
  const { default: init, Engine } = await import(glue);
  await init({ module_or_path: module });
  const engine = new Engine();
  return (/** @type {{question: string, weights?: ArrayBuffer}} */ { question, weights }) => {
    if (weights) Engine.supplyWeights(new Uint8Array(weights));
    postMessage(engine.answer(question));
  };
}

/** @type {ReturnType<typeof load> | undefined} */
let loaded;

addEventListener("message", ({ data }) => {
  if (loaded) loaded.then((answer) => answer(data)).catch(reportError);
  else loaded = load(data);
});
