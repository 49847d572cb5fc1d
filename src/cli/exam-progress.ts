import { printable } from "../domain/text.js";
import type { ExamProgress } from "../exam/run-cases.js";
import { warn } from "./output.js";
import { isLive, showStatus } from "./status-line.js";

const SECONDS_BETWEEN_LINES = 20;

let lastLineAt = performance.now();

export const showExamProgress = (model: string, step: ExamProgress): void => showStep(`exam: ${model},`, step);

/** A line that is drawn over on a terminal, and a plain line now and then anywhere else. */
export function showStep(label: string, step: ExamProgress, secondsBetween = SECONDS_BETWEEN_LINES): void {
  const { stage, done, total, secondsLeft } = step;
  const left = secondsLeft === null ? "" : `, about ${duration(secondsLeft)} left in this step`;
  const line = `${label} ${stage} ${done}/${total}${left}`;
  if (isLive()) showStatus(line);
  else if (performance.now() - lastLineAt > secondsBetween * 1000) {
    lastLineAt = performance.now();
    warn(printable(line));
  }
}

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
