import { button, element } from "./dom.js";

/**
 * Puts a question in front of the page.
 * @param {string} title @param {Node[]} content @param {string} yes The label of the button that agrees, if any.
 * @returns {Promise<boolean>}
 */
export function ask(title, content, yes = "") {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog", { "aria-label": title }));
  const buttons = element(
    "p",
    { class: "buttons" },
    button(yes ? "Cancel" : "Close", () => dialog.close()),
  );
  if (yes) buttons.append(button(yes, () => dialog.close("yes"), { class: "primary" }));
  dialog.append(element("h2", {}, title), ...content, buttons);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
