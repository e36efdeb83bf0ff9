// An answer to show before Python has started: the last one, or the sample's, which the build makes.
/** @import { Answer, Question } from "../types.js" */
import { areAlike, questionOf, SAMPLE } from "../state/puzzle.js";
import { state } from "../state/store.js";
import { read, write } from "./storage.js";

/** In characters. A larger answer would take longer to keep than it saves. */
const LARGEST = 20_000;
/** It changes with every release, and so may the shape of an answer. */
const RELEASE = import.meta.url;
/** @type {Omit<Answer, "question">} */
// @ts-expect-error: sitebuild/bundle.js defines it
const SAMPLE_ANSWER = BUILT_SAMPLE_ANSWER;
const SAMPLE_QUESTION = questionOf(SAMPLE);

/** @param {Answer} answer */
export function keepAnswer(answer) {
  const { question, details } = answer;
  const size = question.grid.length + (details?.report.length ?? 0);
  if (size < LARGEST && !areAlike(question, SAMPLE_QUESTION) && !state.isStorageFailing) {
    write({ "last-answer": { release: RELEASE, answer } });
  }
}

/** @param {Question} question @returns {Promise<Omit<Answer, "question"> | undefined>} */
export async function keptAnswer(question) {
  if (areAlike(question, SAMPLE_QUESTION)) return SAMPLE_ANSWER;
  const { release, answer } = (await read("last-answer")) ?? {};
  return release === RELEASE && areAlike(answer.question, question) ? answer : undefined;
}
