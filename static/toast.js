import { button, byId, element } from "./dom.js";

/** @type {Map<string, Element>} */
const showing = new Map();
const tray = byId("toast");
/** Messages go to the top when the user is at work in this share of the screen, at its foot. */
const FOOT = 0.3;
let isAtFoot = false;

/**
 * Shows a passing message. One with an action stays for longer, and an error stays until it is dismissed.
 * It replaces only a message in the same slot, so that news never wipes out an error or an Undo.
 * @param {string} message @param {{label?: string, run?: () => void, isError?: boolean, slot?: string}} options
 */
export function toast(message, { label, run, isError, slot = label ?? (isError ? "error" : "news") } = {}) {
  const box = element("div", {}, element("span", isError ? { role: "alert" } : {}, message));
  const close = () => box.remove();
  if (label && run) {
    const act = () => {
      close();
      run();
    };
    box.append(button(label, act, { "data-once": "" }));
  }
  box.append(button("✕", close, { "aria-label": "Dismiss" }));
  showing.get(slot)?.remove();
  showing.set(slot, box);
  if (!tray.childElementCount) tray.classList.toggle("above", isAtFoot);
  tray.append(box); // they stack away from the edge, so that none moves when another comes
  if (!isError) setTimeout(close, run ? 12_000 : 3000 + 60 * message.length);
}

/** @param {Event} event */
function noteWork(event) {
  if (tray.contains(/** @type {Node} */ (event.target))) return;
  isAtFoot = event instanceof PointerEvent && event.clientY > (1 - FOOT) * innerHeight;
}

for (const type of ["pointerdown", "input"]) addEventListener(type, noteWork, { capture: true });
// The page gets room to scroll clear of them.
new ResizeObserver(() => document.documentElement.style.setProperty("--toasts", `${tray.offsetHeight}px`)).observe(
  tray,
);
