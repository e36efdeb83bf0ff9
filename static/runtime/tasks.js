// Slow work that comes before solving, such as reading a picture. It says what it is doing, and can be cancelled.
import * as drafts from "../keeping/drafts.js";
import { call, Fault, Interrupted, interrupt } from "./python.js";
import { queueBeforeSolve, say, solving } from "./solving.js";

export class Task {
  #isCancelled = false;
  #method = "";

  say = say;

  /** Ends the work here, if it was cancelled. */
  check() {
    if (this.#isCancelled) throw new Interrupted();
  }

  /** @type {typeof call} */
  async call(method, args, needs) {
    this.check();
    this.#method = method;
    const result = await call(method, args, needs).finally(() => this.check());
    return result;
  }

  cancel() {
    this.#isCancelled = true;
    interrupt([this.#method]);
  }
}

/** @param {(task: Task) => Promise<void>} work */
export function perform(work) {
  const task = new Task();
  /** The puzzle that was in hand when a download failed. @type {unknown} */
  let waiting;
  solving.tasks.add(task);
  queueBeforeSolve(async () => {
    try {
      // Someone who goes on without the download must not be held up by it.
      if (waiting && waiting !== drafts.inHand()) task.cancel();
      waiting = undefined;
      task.check();
      await work(task);
    } catch (error) {
      if (error instanceof Fault) waiting = drafts.inHand();
      if (!(error instanceof Interrupted)) throw error;
    } finally {
      if (!waiting) solving.tasks.delete(task);
      say("");
    }
  });
}
