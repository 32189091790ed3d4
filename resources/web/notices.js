// The fixed elements of index.html.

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
}
