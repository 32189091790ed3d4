// The mouse, the wheel, a finger and the keys.

/** @typedef {import("./loop.js").Loop} Loop */
/** @typedef {import("./desktop.js").Page} Page */

/** How much of a wheel event makes a notch, for each `deltaMode`: pixels, lines and pages. */
const NOTCH = [50, 3, 1];

/** The bit of `buttons` for each `button`: left, middle and right. */
const [LEFT, MIDDLE, RIGHT] = [1, 4, 2];
/** A screen reader lets go of its press within this many milliseconds. */
const INSTANT = 100;
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

/**
 * After a pinch, Safari measures from what is in view and the others from the page. Each measures an
 * element's box in the same way as an event.
 * @param {MouseEvent} event
 * @returns {[x: number, y: number]} in the device's pixels, from the corner of the element that listens
 */
function place({ clientX, clientY, currentTarget }) {
  const { x, y } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return [(clientX - x) * devicePixelRatio, (clientY - y) * devicePixelRatio];
}

/**
 * A screen reader presses the very middle of its element, which may be covered, with no size or no button.
 * Some touchpads and screens leave those out too, but they press anywhere.
 * @param {PointerEvent} event
 */
function mayBeReader({ button, buttons, ctrlKey, width, height, clientX, clientY, target }) {
  if (button !== 0 || ctrlKey || (buttons && (width || height))) return false;
  if (!(target instanceof HTMLElement && target.hasAttribute("tabindex"))) return false;
  const box = target.getBoundingClientRect();
  return Math.abs(box.x + box.width / 2 - clientX) <= 1 && Math.abs(box.y + box.height / 2 - clientY) <= 1;
}

/**
 * @param {HTMLElement} desktop
 * @param {Loop} loop
 * @param {import("./mirror.js").Mirror} mirror
 */
export function listenForInput(desktop, loop, mirror) {
  listenToPointers(desktop, loop, mirror);
  listenToWheel(desktop, loop);
  listenToKeys(loop);
}

/**
 * @param {HTMLElement} desktop
 * @param {Loop} loop
 * @param {import("./mirror.js").Mirror} mirror
 */
function listenToPointers(desktop, loop, mirror) {
  /** @type {{target: EventTarget | null, time: number, mayBeReader: boolean} | undefined} */
  let press;
  /** Whether the click that follows has been acted on already, as a press. */
  let wasPressed = false;
  /** Control-click is a Mac's right button. */
  let isControlClick = false;
  /** @param {PointerEvent} event */
  const isFinger = (event) => event.pointerType !== "mouse";
  /** @param {PointerEvent} event */
  const mouse = (event, buttons = event.buttons) => {
    const held = isControlClick && buttons & LEFT ? (buttons & ~LEFT) | RIGHT : buttons;
    return (/** @type {Page} */ page) => page.mouse(...place(event), held, event.shiftKey);
  };

  desktop.addEventListener("pointerdown", (event) => {
    press = { target: event.target, time: event.timeStamp, mayBeReader: mayBeReader(event) };
    wasPressed = isFinger(event) || !press.mayBeReader;
    if (isFinger(event)) {
      loop.act((page) => (event.isPrimary ? page.finger_down(...place(event)) : page.pointer_left()));
    } else if (wasPressed) {
      // The end of a Control-click may never have been reported.
      loop.actSoon(mouse(event, 0));
      isControlClick = event.ctrlKey;
      // A tap on a touchpad may be over before it is reported.
      loop.act(mouse(event, event.buttons || [LEFT, MIDDLE, RIGHT][event.button]));
      mirror.takeFocus();
      if (event.buttons && event.isTrusted) desktop.setPointerCapture(event.pointerId);
    }
  });
  desktop.addEventListener("pointermove", (event) => {
    if (!isFinger(event)) loop.actSoon(mouse(event));
    else if (event.isPrimary && press) loop.actSoon((page) => page.finger_moved(...place(event)));
  });
  desktop.addEventListener("pointerup", (event) => {
    if (!isFinger(event)) {
      loop.act(mouse(event));
    } else if (press?.mayBeReader && event.timeStamp - press.time < INSTANT) {
      wasPressed = false;
      loop.act((page) => page.pointer_left());
    } else if (event.isPrimary) {
      loop.act((page) => page.finger_up(...place(event)));
      mirror.takeFocus(press?.target);
    }
    press = undefined;
  });
  desktop.addEventListener("pointercancel", () => loop.act((page) => page.pointer_left()));
  desktop.addEventListener("pointerleave", (event) => isFinger(event) || loop.act((page) => page.pointer_left()));
  desktop.addEventListener("click", ({ target, detail }) => {
    if ((!wasPressed || detail === 0) && target instanceof HTMLElement) loop.act((page) => page.activate(target.id));
  });
  // The desktop says where the focus goes, and has its own use for each button.
  for (const type of ["mousedown", "auxclick", "contextmenu"]) {
    desktop.addEventListener(type, (event) => event.preventDefault());
  }
  desktop.addEventListener("mouseup", (event) => event.button === 1 && event.preventDefault());
}

/**
 * @param {HTMLElement} desktop
 * @param {Loop} loop
 */
function listenToWheel(desktop, loop) {
  // A touchpad sends fractions of a notch.
  const unspent = { across: 0, down: 0 };
  /** @param {WheelEvent} event */
  const turn = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const notches = (/** @type {number} */ delta) => Math.max(-1, Math.min(1, delta / NOTCH[event.deltaMode]));
    unspent.across += notches(event.deltaX);
    unspent.down += notches(event.deltaY);
    const [across, down] = [Math.trunc(unspent.across), Math.trunc(unspent.down)];
    unspent.across -= across;
    unspent.down -= down;
    if (across || down) loop.actSoon((page) => page.wheel(...place(event), across, down));
  };
  desktop.addEventListener("wheel", turn, { passive: false });
}

/** @param {Loop} loop */
function listenToKeys(loop) {
  addEventListener("keydown", (event) => {
    // Windows reports AltGr as Ctrl and Alt together.
    const isAltGr = event.getModifierState("AltGraph");
    // Safari ends a composition before the Return that ended it, and marks that key only by its code.
    if (event.isComposing || event.keyCode === COMPOSING || (event.altKey && !isAltGr)) return;
    const ctrl = (event.ctrlKey && !isAltGr) || event.metaKey;
    loop.act((page) => {
      if (page.key(event.key, event.code, event.shiftKey, ctrl, event.repeat)) event.preventDefault();
    });
  });
}
