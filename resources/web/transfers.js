// Games in and out: the clipboard, dropped and picked files, and downloads.

import { Page } from "./desktop.js";
import { element } from "./notices.js";

/** @typedef {import("./loop.js").Loop} Loop */

/** How long a download is given to start, in milliseconds. */
const DOWNLOAD_PATIENCE = 60_000;

/**
 * @param {File[]} files
 * @param {Loop} loop
 */
async function addFiles(files, loop) {
  for (const file of files) {
    try {
      const bytes = file.size > Page.largest_file() ? undefined : new Uint8Array(await file.arrayBuffer());
      loop.act((page) => page.add_file(file.name, bytes));
    } catch {
      loop.act((page) => page.file_unreadable(file.name));
    }
  }
}

/**
 * Starts listening, and returns its share of the platform.
 * @param {Loop} loop
 * @param {import("./thinker.js").Thinker} thinker
 * @returns {Pick<import("./desktop.js").Platform, "copy" | "paste" | "download" | "pickFiles" | "decode" | "share">}
 */
export function transfers(loop, thinker) {
  /** @type {typeof import("./engine.js") | undefined} without it a file is read as UTF-8, and a note tells of any loss */
  let engine;
  const open = async (/** @type {File[]} */ files) => {
    engine ??= await thinker.loadHere().catch(() => undefined);
    await addFiles(files, loop);
    loop.act((page) => page.open_files());
  };
  const receive = (/** @type {DataTransfer | null} */ data) => {
    if (data?.files.length) open([...data.files]);
    else if (data) loop.act((page) => page.paste(data.getData("text/plain")));
  };
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement && !event.clipboardData?.files.length) return;
    event.preventDefault();
    receive(event.clipboardData);
  });

  /**
   * @param {number} job
   * @param {() => Promise<string>} use throws where the browser has no clipboard for us
   */
  async function useClipboard(job, use) {
    const text = await (async () => use())().catch(() => undefined);
    loop.act((page) => page.clipboard_answered(job, text));
  }

  return {
    copy: (job, text) => useClipboard(job, () => navigator.clipboard.writeText(text).then(() => text)),
    paste: (job) => useClipboard(job, () => navigator.clipboard.readText()),
    pickFiles: () => picker.click(),
    decode: (bytes, label) => engine?.decode(bytes, label),
    share(url) {
      const isFault = (/** @type {Error} */ { name }) => !["AbortError", "InvalidStateError"].includes(name);
      navigator.share({ url }).catch((error) => isFault(error) && loop.act((page) => page.share_failed()));
    },
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE);
    },
  };
}
