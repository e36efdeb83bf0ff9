import { button, byId, element } from "./dom.js";

let timer = 0;

/**
 * Shows a passing message. One with an action stays for longer, and an error stays until it is dismissed.
 * @param {string} message @param {{label?: string, run?: () => void, isError?: boolean}} options
 */
export function toast(message, { label, run, isError } = {}) {
  const close = () => byId("toast").replaceChildren();
  const box = element("div", {}, element("span", isError ? { role: "alert" } : {}, message));
  if (label && run) {
    const act = () => {
      close();
      run();
    };
    box.append(button(label, act));
  }
  box.append(button("✕", close, { "aria-label": "Dismiss" }));
  byId("toast").replaceChildren(box);
  clearTimeout(timer);
  if (!isError) timer = window.setTimeout(close, run ? 12_000 : 3000 + 60 * message.length);
}
