// Paints the whole page from the state, and keeps the user's place in it while it changes.
/** @import { State } from "../state/store.js" */
import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { paint } from "../board/board.js";
import { fitInto, frame } from "../board/camera.js";
import { sceneOf } from "../board/scene.js";
import { byId } from "../dom.js";
import { setMode } from "../input/choices.js";
import { phaseOf } from "../state/derived.js";
import { redo, undo } from "../state/edit.js";
import { dismiss } from "../state/notices.js";
import { state } from "../state/store.js";
import { answer } from "./answer.js";
import { earlier } from "./earlier.js";
import { paintFields } from "./fields.js";
import { options } from "./options.js";
import { button, iconButton, when } from "./parts.js";
import { reading } from "./reading.js";

const NOTHING_KEPT =
  'Storage is blocked or full, so nothing is kept once you leave this page. Use "Save all" under Earlier puzzles, or remove some.';

/** @param {State} state */
const controls = ({ past, future, mode }) => html`
  ${iconButton("undo", "Undo", undo, { id: "undo", isOff: !past.length })}
  ${when(future.length, () => iconButton("redo", "Redo", redo, { id: "redo" }))}
  <span class="either" role="group" aria-label="Mode">
    ${button("Solve", () => setMode("solve"), { isOn: mode === "solve" })}${button("Check", () => setMode("check"), { isOn: mode === "check" })}
  </span>`;

/** @param {State} state */
const notices = (state) =>
  repeat(
    state.notices,
    (notice) => notice,
    (notice) => {
      const { message, label, run, isError } = notice;
      const act = () => {
        dismiss(notice);
        run?.();
      };
      return html`<div>${isError ? html`<span role="alert">${message}</span>` : html`<span>${message}</span>`}
      ${when(label, () => button(label, act, { once: true }))}${iconButton("close", "Dismiss", () => dismiss(notice))}</div>`;
    },
  );

let last = state;

export function paintPage() {
  const active = document.activeElement;
  const home = active?.parentElement?.closest("[tabindex='-1']:not(.word)");
  // On a phone the answer is above the fields, which must not move as it changes.
  const anchor = active?.matches(innerWidth < 1000 ? "#puzzle *, #find" : "#find") ? active : undefined;
  const top = anchor?.getBoundingClientRect().top ?? 0;

  document.body.classList.toggle("fields-first", state.areFieldsFirst);
  document.body.classList.toggle("dropping", state.isDropping);
  render(controls(state), byId("controls"));
  render(
    when(state.isStorageFailing, () => html`<p role="status">${NOTHING_KEPT}</p>`),
    byId("storage"),
  );
  render(answer(state), byId("result"));
  render(html`${reading(state)}${options(state)}${earlier(state)}`, byId("settings"));
  render(notices(state), byId("toast"));
  paintFields(state);
  paint(sceneOf(state));
  document.documentElement.dataset.state = phaseOf(state);

  // The answer has come, so a phone's keyboard can go.
  if (state.outcomes !== last.outcomes && anchor instanceof HTMLTextAreaElement && !state.areFieldsFirst) anchor.blur();
  // In the next frame, since a browser scrolls to the cursor once a paste is over.
  if (state.outcomes !== last.outcomes) requestAnimationFrame(() => scrollTo(0, 0));
  else if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
  else if (state.focus && state.focus !== last.focus && frame.getBoundingClientRect().top < -1) frame.scrollIntoView();
  // A button that is gone would drop the keyboard back to the top of the page.
  if (active && !active.isConnected) {
    const shown = [home?.isConnected && home.childElementCount ? home : undefined, byId("side"), byId("result")];
    for (const one of shown)
      if (document.activeElement === document.body) /** @type {HTMLElement} */ (one)?.focus({ preventScroll: true });
  }
  last = state;
}

const fit = () => fitInto(byId("result").clientWidth);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(byId("result"));
addEventListener("resize", fit);
fit();
