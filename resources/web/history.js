// The browser's Back, and its address. Each dialogue that opens has an entry in the history, so that Back closes it.

/** The other flags are stored once they are read. Left in the address, each reload would start a new match. */
const LASTING_FLAGS = ["play", "seed"];

export class BackButton {
  /** How many of the page's own entries lie behind this one. A dialogue that is closed leaves its entry. */
  #depth = Number(history.state);
  #dialogues = 0;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    addEventListener("popstate", () => {
      const [before, fragment] = [this.#depth, location.hash.slice(1)];
      // An entry that is not yet ours is a link, which has been opened in this same tab.
      this.#depth = history.state ?? before + 1;
      if (history.state === null) {
        this.tidyAddress();
        loop.act((page) => page.open_link(fragment));
      } else if (this.#depth < before && this.#dialogues) {
        loop.act((page) => page.go_back());
      } else if (this.#depth < before) {
        history.go(-1 - this.#depth);
      }
    });
  }

  /** @param {number} count how many things Back could close */
  setDialogues(count) {
    this.#dialogues = count;
    while (this.#depth < count) history.pushState(++this.#depth, "");
  }

  tidyAddress() {
    const flags = location.search.slice(1).split("&");
    const lasting = flags.filter((flag) => LASTING_FLAGS.includes(flag.split("=")[0]));
    history.replaceState(this.#depth, "", location.pathname + (lasting.length ? `?${lasting.join("&")}` : ""));
  }
}
