import { existsSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "../domain/hash.js";
import type { Model } from "../domain/model.js";
import { readSealed, writeSealed } from "./sealed-file.js";

type Answers = Record<string, string | number[]>;

const MAX_CACHED_UNITS = 5000;
// A change with more units than that must still be able to finish over several runs.
const KEPT_AT_LEAST_MS = 24 * 60 * 60 * 1000;

/** Remembers the model's raw answers and nothing else: one file a unit, written after every answer. */
export function withAnswerCache(model: Model, folder: string, backend: string): Model {
  return {
    identity: model.identity,
    usage: () => model.usage(),
    read(prefix, unit, signal) {
      const reading = model.read(prefix, unit, signal);
      const path = join(folder, hashOf(model.identity.sha256, backend, prefix, unit));
      let answers: Answers | undefined;
      async function remembered<Answer extends Answers[string]>(
        key: string,
        ask: () => Promise<Answer>,
      ): Promise<Answer> {
        answers ??= (await readSealed<Answers>(path)) ?? {};
        if (!(key in answers)) {
          answers[key] = await ask();
          await writeSealed(path, answers);
        }
        return answers[key] as Answer;
      }
      return {
        choose: (...call) => remembered(hashOf("choose", ...call), () => reading.choose(...call)),
        write: (...call) => remembered(hashOf("write", ...call), () => reading.write(...call)),
        score: (edits) => remembered(hashOf("score", edits), () => reading.score(edits)),
        getReady: () => (existsSync(path) ? undefined : reading.getReady?.()),
      };
    },
  };
}

/** Once the cache is full, drops its older half. Another process may be doing the same. */
export async function trimAnswerCache(folder: string, limit = MAX_CACHED_UNITS): Promise<void> {
  try {
    const paths = (await readdir(folder)).map((name) => join(folder, name));
    if (paths.length <= limit) return;
    const aged = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })));
    const old = aged
      .sort((a, b) => b.time - a.time)
      .slice(limit / 2)
      .filter(({ time }) => time < Date.now() - KEPT_AT_LEAST_MS);
    await Promise.all(old.map(({ path }) => rm(path, { force: true })));
  } catch {}
}
