import { availableParallelism } from "node:os";
import type { ExamProgress } from "../exam/run-cases.js";

export type OnProgress = (progress: ExamProgress) => void;

const MAX_WORKERS = 8;

/** Works on several items at once, and gives the results in the items' order. */
export async function inParallel<Item, Result>(
  stage: string,
  items: readonly Item[],
  onProgress: OnProgress,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  let done = 0;
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) {
      onProgress({ stage, done, total: items.length, secondsLeft: null });
      results[index] = await work(item);
      done++;
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism() + 1, MAX_WORKERS) }, worker));
  return results;
}
