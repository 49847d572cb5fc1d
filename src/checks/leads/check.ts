import type { Change, FileDiff } from "../../domain/change.js";
import type { Check } from "../../domain/check.js";
import { type Assertion, type Evidence, placeOf } from "../../domain/claim.js";
import { keepToTime } from "../../domain/pace.js";
import { changedLines, type DiffLine, type Unit } from "../../domain/unit.js";
import type { Code } from "../../syntax/code/code.js";
import { IDIOMS } from "../../syntax/code/idioms.js";
import { isTest } from "../../units/file-kinds.js";
import type { Lead, Suspicion } from "./lead.js";
import { lineAround, rewritesOf, weigh, withRewrites } from "./rewrite.js";
import { Scene } from "./scene.js";

export const CODE_SOURCES = ["src/lookup", "src/lookup/code", "src/syntax/code", "src/syntax/code/queries"];
const WITNESS_SOURCES = ["rubrics", "src/prompts", "src/domain/quote.ts", "src/units/context"];
const MAX_EVIDENCE = 5;

// Tests do odd things on purpose.
const passesOver = ({ path, status }: FileDiff): boolean => status === "deleted" || isTest(path);

export function leadCheck(lead: Lead): Check {
  const { rubric, name, families, witnessed, onlyAdvises = false } = lead;
  const own = ["src/checks/leads", `src/checks/leads/${rubric}/${name}.ts`, "src/domain/words.ts"];
  return {
    id: `${rubric}/${name}`,
    rubric,
    languages: Object.keys(IDIOMS).filter(
      (language) => families?.some((one) => one === IDIOMS[language]?.family) ?? true,
    ),
    onlyAdvises,
    passesOver,
    sources: [...own, ...CODE_SOURCES, ...(witnessed ? WITNESS_SOURCES : [])],
    inspect: (unit, change, signal) => inspect(lead, unit, change, signal),
    ...(witnessed && { ask: (unit, reading, suspicions) => weigh(unit, reading, suspicions) }),
  };
}

async function inspect(lead: Lead, unit: Unit, change: Change, signal: AbortSignal): Promise<Assertion[]> {
  await keepToTime(signal);
  if (passesOver(unit.file.diff)) return [];
  const scene = await Scene.of(unit, change, "new", signal);
  const suspicions = scene ? await lead.find(scene) : [];
  if (!scene || suspicions.length === 0) return [];
  // What was just as wrong before is not this change's doing.
  const earlier = await Scene.of(unit, change, "old", signal);
  const said = new Set((earlier ? await lead.find(earlier) : []).map(gistOf));
  const assertions: Assertion[] = [];
  for (const suspicion of suspicions) {
    const line = said.has(gistOf(suspicion)) ? undefined : lineFor(suspicion, scene);
    if (!line) continue;
    said.add(gistOf(suspicion));
    const { at, message, evidence = [], priority = lead.rubric === "correctness" ? "important" : "minor" } = suspicion;
    const isElsewhere =
      at.root === scene.root && (line.kind === "removed" || line.line !== at.line || evidence.length === 0);
    const cited = [...(isElsewhere ? [at] : []), ...evidence].slice(0, MAX_EVIDENCE).map(evidenceOf);
    const rewrites = await rewritesOf(suspicion, signal);
    const suggestion = rewrites.find((rewrite) => line.kind === "added" && rewrite.line === line.line)?.text;
    const assertion = { place: placeOf(line), priority, message, evidence: cited, suggestion };
    assertions.push(withRewrites(assertion, rewrites, suspicion));
  }
  return assertions;
}

const gistOf = ({ message }: Suspicion): string => message.replace(/:\d+|line \d+/g, "");

/** The changed line that a suspicion is about or, if its own code is old, the change that exposed it. */
function lineFor({ at, evidence = [], fixes = [] }: Suspicion, { unit, root }: Scene): DiffLine | undefined {
  const changed = changedLines(unit.lines).filter(({ text }) => text.trim());
  if (at.root !== root) return changed.find(({ kind, line }) => kind === "removed" && line === at.one("name")?.line);
  const addedIn = (first: number, last: number): DiffLine | undefined =>
    changed.find(({ kind, line }) => kind === "added" && line >= first && line <= last);
  const fixed = fixes.slice(0, 1).map(({ start }) => at.source.text.slice(0, start).split("\n").length);
  const own = [...fixed.map((line) => addedIn(line, line)), addedIn(at.line, at.endLine)];
  const related = evidence.filter((code) => code.root === root).map(({ line }) => addedIn(line, line));
  const position = unit.lines.findIndex(({ kind, line }) => kind !== "removed" && line === at.line);
  const distance = (line: DiffLine): number => Math.abs(unit.lines.indexOf(line as Unit["lines"][number]) - position);
  const nearest = position < 0 ? [] : changed.toSorted((a, b) => distance(a) - distance(b));
  return [...own, ...related, ...nearest].find(Boolean);
}

export function evidenceOf(code: Code): Evidence {
  const { start, end } = lineAround(code.source.text, code.start);
  return { path: code.source.path, line: code.line, quote: code.source.text.slice(start, end).trim() };
}
