// The mouse, the wheel, a finger and the keys.

/** @typedef {import("./loop.js").Loop} Loop */

/** How much of a wheel event makes a notch, for each `deltaMode`: pixels, lines and pages. */
const NOTCH = [50, 3, 1];

/**
 * @param {MouseEvent} event
 * @returns {[x: number, y: number]} in the device's pixels
 */
function place(event) {
  return [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
}

/**
 * A screen reader's click may come with a press that has no size or no button.
 * @param {PointerEvent} event
 */
function isSimulated(event) {
  return event.buttons === 0 || (event.width === 0 && event.height === 0);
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
  let wasPressed = false;
  /** @param {PointerEvent} event */
  const mouse = (event) => loop.act((page) => page.mouse(...place(event), event.buttons, event.shiftKey));
  /** @param {PointerEvent} event */
  const isFinger = (event) => event.pointerType !== "mouse";

  desktop.addEventListener("pointerdown", (event) => {
    wasPressed = !isSimulated(event);
    if (!wasPressed) return;
    desktop.setPointerCapture(event.pointerId);
    if (!isFinger(event)) {
      mouse(event);
      mirror.takeFocus();
    } else {
      loop.act((page) => (event.isPrimary ? page.fingerDown(...place(event)) : page.fingerCancelled()));
    }
  });
  desktop.addEventListener("pointermove", (event) => {
    if (!isFinger(event)) loop.actSoon((page) => page.mouse(...place(event), event.buttons, event.shiftKey));
    else if (event.isPrimary) loop.actSoon((page) => page.fingerMoved(...place(event)));
  });
  desktop.addEventListener("pointerup", (event) => {
    if (!wasPressed) return;
    if (!isFinger(event)) return mouse(event);
    loop.act((page) => page.fingerUp());
    mirror.takeFocus(event);
  });
  desktop.addEventListener("pointercancel", () => loop.act((page) => page.fingerCancelled()));
  desktop.addEventListener("pointerleave", (event) => {
    if (!isFinger(event)) loop.act((page) => page.mouseLeft());
  });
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
    if (event.isComposing || (event.altKey && !isAltGr)) return;
    const ctrl = (event.ctrlKey && !isAltGr) || event.metaKey;
    loop.act((page) => {
      if (page.key(event.key, event.code, event.shiftKey, ctrl, event.repeat)) event.preventDefault();
    });
  });
}
