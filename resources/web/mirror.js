// Keeps an invisible element over each thing on the desktop, for screen readers, for Tab and for typing.
// src/host/web/aria.rs says what each is. A player's text only ever goes in as text.

/**
 * @typedef {object} Description
 * @property {string} id
 * @property {[name: string, value: string][]} attributes
 * @property {[x: number, y: number, width: number, height: number]} place
 * @property {string | null} text
 * @property {[text: string, caret: number | null] | null} field
 * @property {Description[]} children
 */

/** The attributes that are set here, and that a description says nothing of. */
const OWN_ATTRIBUTES = ["id", "style", "autocomplete", "spellcheck", "autocorrect"];

export class Mirror {
  #container;
  #status;
  #focus = "";
  #topLayer = 0;
  #isComposing = false;
  /** @type {WeakMap<Element, string>} what each element was last given, to spare it the same again */
  #given = new WeakMap();
  /** @type {Description["field"]} the focused field, as the desktop has it */
  #field = null;

  /**
   * @param {HTMLElement} container
   * @param {HTMLElement} status
   * @param {import("./loop.js").Loop} loop
   */
  constructor(container, status, loop) {
    this.#container = container;
    this.#status = status;
    container.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && target.id !== this.#focus) loop.act((page) => page.focus(target.id));
    });
    const edited = () => this.#reportField(loop);
    container.addEventListener("input", edited);
    document.addEventListener("selectionchange", edited);
    container.addEventListener("compositionstart", () => (this.#isComposing = true));
    container.addEventListener("compositionend", () => {
      this.#isComposing = false;
      edited();
    });
  }

  /** @param {{language: string, focus: string, root: Description}} outline */
  update({ language, focus, root }) {
    document.documentElement.lang = language;
    const [hasMoved, wasInside] = [focus !== this.#focus, this.#container.contains(document.activeElement)];
    this.#focus = focus;
    this.#field = null;
    /** @type {Element[]} */
    const gone = [];
    this.#arrange(this.#container, [root], gone);
    if (hasMoved || wasInside) this.takeFocus();
    // Only now, so that a screen reader's focus never falls to the page's body on its way.
    gone.forEach((element) => element.remove());
    if (hasMoved) this.#raise(document.getElementById(focus)?.closest("#mirror > * > *"));
  }

  /**
   * Moves the browser's focus to the desktop's.
   * @param {EventTarget | null} [tapped] brings back a phone's keyboard, if it is the field
   */
  takeFocus(tapped) {
    const focused = document.getElementById(this.#focus);
    if (focused instanceof HTMLInputElement && tapped === focused) focused.blur();
    focused?.focus({ preventScroll: true });
  }

  /** @param {string[]} sentences */
  announce(sentences) {
    // A new node each time, so that the same words are read again.
    this.#status.replaceChildren(Object.assign(document.createElement("p"), { textContent: sentences.join(" ") }));
  }

  /** @param {import("./loop.js").Loop} loop */
  #reportField(loop) {
    const input = document.activeElement;
    if (!(input instanceof HTMLInputElement) || !this.#field) return;
    const [[text, caret], typed] = [this.#field, input.value];
    const typedCaret = [...typed.slice(0, input.selectionEnd ?? typed.length)].length;
    if (typed === text && typedCaret === caret) return;
    loop.act((page) => {
      if (typed !== text) page.edit(input.id, typed);
      page.place_caret(input.id, typedCaret);
    });
    // The desktop may have refused some of it, and so have no change to tell.
    if (this.#field && document.activeElement === input) this.#fill(input, this.#field);
  }

  /**
   * @param {Element} parent
   * @param {Description[]} descriptions
   * @param {Element[]} gone gains the elements that are no longer described
   */
  #arrange(parent, descriptions, gone) {
    const present = new Map([...parent.children].map((child) => [child.id, /** @type {HTMLElement} */ (child)]));
    const wanted = new Set(descriptions.map(({ id }) => id));
    for (const [id, child] of present) {
      if (wanted.has(id)) continue;
      // Its descendants' ids may be in use elsewhere by now.
      [child, ...child.querySelectorAll("[id]")].forEach((element) => element.removeAttribute("id"));
      gone.push(child);
    }
    let next = parent.firstElementChild;
    for (const description of descriptions) {
      while (next && !next.id) next = next.nextElementSibling;
      const element = present.get(description.id) ?? this.#create(description, parent);
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
      this.#describe(element, description);
      if (description.text === null) this.#arrange(element, description.children, gone);
    }
  }

  /**
   * @param {Description} description
   * @param {Element} parent
   */
  #create({ id, field }, parent) {
    const element = Object.assign(document.createElement(field ? "input" : "div"), { id });
    if (field) Object.assign(element, { autocomplete: "off", spellcheck: false }).setAttribute("autocorrect", "off");
    if (parent.parentElement === this.#container) this.#raise(element);
    return element;
  }

  /**
   * The tree has its windows in Tab order, so the stack is guessed, for those who explore by touch.
   * @param {Element | null | undefined} window
   */
  #raise(window) {
    if (window instanceof HTMLElement) window.style.zIndex = String(++this.#topLayer);
  }

  /**
   * @param {HTMLElement} element
   * @param {Description} description
   */
  #describe(element, { id, attributes, place, text, field }) {
    if (field && element instanceof HTMLInputElement) this.#fill(element, field);
    if (id === this.#focus) this.#field = field;
    const summary = JSON.stringify([attributes, place, text]);
    if (this.#given.get(element) === summary) return;
    this.#given.set(element, summary);

    const wanted = new Map(attributes);
    for (const name of element.getAttributeNames()) {
      if (!wanted.has(name) && !OWN_ATTRIBUTES.includes(name)) element.removeAttribute(name);
    }
    for (const [name, value] of wanted) {
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    ["--x", "--y", "--width", "--height"].forEach((name, index) => element.style.setProperty(name, `${place[index]}`));
    if (text !== null) element.textContent = text;
    else if (element.firstChild instanceof Text) element.firstChild.remove();
  }

  /**
   * @param {HTMLInputElement} input
   * @param {[text: string, caret: number | null]} field
   */
  #fill(input, [text, caret]) {
    if (this.#isComposing && input === document.activeElement) return;
    if (input.value !== text) input.value = text;
    const offset = [...text].slice(0, caret ?? undefined).join("").length;
    if (caret !== null && input.selectionEnd !== offset) input.setSelectionRange(offset, offset);
  }
}
