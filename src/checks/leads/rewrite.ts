import type { Answer } from "../../domain/check.js";
import type { Assertion } from "../../domain/claim.js";
import type { Reading } from "../../domain/model.js";
import type { Unit } from "../../domain/unit.js";
import { editOf } from "../../prompts/unit.js";
import type { Span } from "../../syntax/code/code.js";
import { readCode } from "../../syntax/code/read.js";
import type { Suspicion } from "./lead.js";

/** A whole line, as a fix leaves it. */
export interface Rewrite {
  line: number;
  text: string;
}

interface Testimony {
  rewrites: Rewrite[];
  margin: number;
  lastLine: number;
}

// The gain, in nats, that moves a score from a half to about three quarters.
const SCALE = 4;
const LINES_AFTER = 2;

const wanted = new WeakMap<Assertion, Testimony>();

export function lineAround(text: string, index: number): Span {
  const end = text.indexOf("\n", index);
  return { start: text.lastIndexOf("\n", index - 1) + 1, end: end < 0 ? text.length : end };
}

/** Only fixes that stay within a line, and leave the file with no more syntax errors than it had. */
export async function rewritesOf({ at, fixes = [] }: Suspicion, signal: AbortSignal): Promise<Rewrite[]> {
  const { path, text } = at.source;
  const errorsIn = async (file: string): Promise<number> => (await readCode(path, file, signal))?.errors.length ?? 0;
  const rewrites: Rewrite[] = [];
  for (const fix of fixes) {
    const { start, end } = lineAround(text, fix.start);
    if (fix.end > end) continue;
    const line = text.slice(start, fix.start) + fix.text + text.slice(fix.end, end);
    const errors = await errorsIn(text.slice(0, start) + line + text.slice(end));
    if (errors > 0 && errors > (await errorsIn(text))) continue;
    rewrites.push({ line: text.slice(0, start).split("\n").length, text: line.trimEnd() });
  }
  return rewrites;
}

export function withRewrites(assertion: Assertion, rewrites: Rewrite[], { margin, at }: Suspicion): Assertion {
  if (margin !== undefined) wanted.set(assertion, { rewrites, margin, lastLine: at.line + LINES_AFTER });
  return assertion;
}

/** Scores each suspicion by the rewrite that the model likes best, which becomes the suggestion. */
export async function weigh(unit: Unit, reading: Reading, suspicions: readonly Assertion[]): Promise<Answer> {
  const assertions: Assertion[] = [];
  for (const suspicion of suspicions) {
    const testimony = wanted.get(suspicion);
    assertions.push(testimony ? await testify(suspicion, testimony, unit, reading) : { ...suspicion, score: 1 });
  }
  return { score: Math.max(...assertions.map(({ score = 0 }) => score)), assertions };
}

async function testify(suspicion: Assertion, testimony: Testimony, unit: Unit, reading: Reading): Promise<Assertion> {
  const options = testimony.rewrites.flatMap((rewrite) => {
    const edit = editOf(unit, rewrite.line, rewrite.text, testimony.lastLine);
    return edit ? { ...rewrite, edit } : [];
  });
  if (options.length === 0) return { ...suspicion, score: 0 };
  const gains = await reading.score(options.map(({ edit }) => edit));
  const gain = Math.max(...gains);
  const best = options[gains.indexOf(gain)];
  const { place } = suspicion;
  const suggestion = place?.side === "new" && best?.line === place.line ? best.text : suspicion.suggestion;
  return { ...suspicion, suggestion, score: 1 / (1 + Math.exp((testimony.margin - gain) / SCALE)) };
}
