import { printable } from "../domain/text.js";
import type { ExamProgress } from "../exam/run-cases.js";
import { warn } from "./output.js";
import { isLive, showStatus } from "./status-line.js";

const SECONDS_BETWEEN_LINES = 20;

let lastLineAt = performance.now();

/** A line that is drawn over on a terminal, and a plain line now and then anywhere else. */
export function showExamProgress(model: string, { stage, done, total, secondsLeft }: ExamProgress): void {
  const left = secondsLeft === null ? "" : `, about ${duration(secondsLeft)} left in this step`;
  const line = `exam: ${model}, ${stage} ${done}/${total}${left}`;
  if (isLive()) showStatus(line);
  else if (performance.now() - lastLineAt > SECONDS_BETWEEN_LINES * 1000) {
    lastLineAt = performance.now();
    warn(printable(line));
  }
}

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
