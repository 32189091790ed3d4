// The fixed elements of index.html.

/** How often a save that has failed is tried again, in milliseconds. */
const RETRY = 2000;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Puts a notice in the desktop's place.
 * @param {"unsupported" | "failed" | "left"} id
 */
export function showNotice(id) {
  element("desktop").hidden = true;
  element(id).hidden = false;
  element(id).querySelector("a")?.focus();
  // A link answers only to Return, and a switch may send either of these.
  addEventListener("keydown", ({ key, repeat, ctrlKey, metaKey }) => {
    if (/^[ j]$/i.test(key) && !repeat && !ctrlKey && !metaKey) element(id).querySelector("a")?.click();
  });
}

/**
 * Returns the function that keeps a failed save in view. Meanwhile the save is tried again, and the browser
 * asks before the page is left.
 * @param {() => void} retry
 */
export function warnings(retry) {
  const warning = element("warning");
  let timer = 0;
  return (/** @type {string | undefined} */ sentence) => {
    Object.assign(warning, { textContent: sentence, hidden: !sentence });
    clearInterval(timer);
    if (sentence) timer = setInterval(retry, RETRY);
    onbeforeunload = sentence ? (event) => event.preventDefault() : null;
  };
}
