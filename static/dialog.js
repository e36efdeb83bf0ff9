/** @import { TemplateResult } from "lit-html" */
import { html, render } from "lit-html";
import { element } from "./dom.js";

/**
 * Puts a question in front of the page.
 * @param {string} title @param {TemplateResult} content @param {string[]} answers The last is the one to expect.
 * @returns {Promise<string>} The answer that was given, if any.
 */
export function askUser(title, content, answers = []) {
  const dialog = /** @type {HTMLDialogElement} */ (element("dialog", { "aria-label": title }));
  const button = (/** @type {string} */ label, /** @type {string} */ value) =>
    html`<button class=${value === answers.at(-1) ? "primary" : ""} @click=${() => dialog.close(value)}>${label}</button>`;
  const buttons = [button(answers.length ? "Cancel" : "Close", ""), ...answers.map((one) => button(one, one))];
  render(html`<h2>${title}</h2>${content}<p class="buttons">${buttons}</p>`, dialog);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
