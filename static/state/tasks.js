// Work that will change the puzzle, such as reading a file. Tasks take turns, and the user's later acts end them.
/** @import { Half, Problem, Question } from "../types.js" */
import { messageOf } from "../dom.js";
import { dictionaryAt } from "../keeping/files.js";
import { call, Fault, Interrupted } from "../runtime/python.js";
import { state, update } from "./store.js";

/** @typedef {Half | "puzzle"} Act Typing in a field, or taking another puzzle in hand. */

/**
 * Calls Python about a puzzle. Each call brings all of it, so a new worker can always take over.
 * @param {string} method @param {Question} question @param {unknown[]} args @param {AbortSignal} [signal]
 */
export async function ask(method, question, args = [], signal = undefined) {
  const dictionary = question.dictionary && (await dictionaryAt(question.dictionary.key));
  return call(method, [{ ...question, dictionary }, ...args], signal);
}

export class Task {
  controller = new AbortController();

  /** @param {Act[]} yieldsTo */
  constructor(yieldsTo) {
    this.yieldsTo = yieldsTo;
  }

  /** @param {string} activity */
  say(activity) {
    update({ activity });
  }

  /** Whatever a task waits for goes through here, so one that was ended changes nothing. @template T @param {T | Promise<T>} work */
  async wait(work) {
    try {
      return await work;
    } finally {
      this.controller.signal.throwIfAborted();
    }
  }

  /** @param {string} method @param {unknown[]} args */
  call(method, ...args) {
    return this.wait(call(method, args, this.controller.signal));
  }

  /** @param {string} method @param {Question} question @param {unknown[]} args */
  ask(method, question, ...args) {
    return this.wait(ask(method, question, args, this.controller.signal));
  }
}

/** @type {Set<Task>} */
const tasks = new Set();
let queue = Promise.resolve();

/** @param {(task: Task) => Promise<unknown>} work @param {Act[]} yieldsTo */
export function perform(work, yieldsTo = ["grid", "puzzle"]) {
  const task = new Task(yieldsTo);
  if (!tasks.size) update({ problem: undefined, stage: undefined });
  update({ tasks: tasks.add(task).size });
  queue = queue.then(async () => {
    try {
      await task.wait(undefined);
      await work(task);
    } catch (error) {
      const retry = error instanceof Fault ? () => perform(work, yieldsTo) : undefined;
      if (!(error instanceof Interrupted)) update({ problem: { ...asProblem(error), where: undefined, retry } });
    }
    tasks.delete(task);
    update({ tasks: tasks.size, activity: "", stage: state.stage?.onArea && state.stage });
  });
}

/** The last act wins. With none named, every task ends. @param {Act} [act] */
export function overrule(act) {
  for (const task of tasks) if (!act || task.yieldsTo.includes(act)) task.controller.abort(new Interrupted());
  if (act !== "words") update({ stage: undefined, problem: undefined });
}

/** @param {any} error @returns {Problem} */
export const asProblem = (error) => ({ message: messageOf(error), where: error?.cause, reread: error?.reread });
