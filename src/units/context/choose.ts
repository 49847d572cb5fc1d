import { changedLines, type Reference, type Unit } from "../../domain/unit.js";
import { namesInCode } from "../../syntax/keywords.js";
import type { Entry } from "./entries.js";
import { stemOf } from "./neighbours.js";

const MAX_EXCERPTS_LENGTH = 1400;
const MAX_NAMES_LENGTH = 160;
const MAX_NAMESAKES = 2;
const MIN_SHARED_WORDS = 3;
const MIN_SHARED_SHARE = 0.4;
const PLAIN_NAME = /^[\w$#:~?!]+$/;

/** Fills the allowance with what the changed lines use and what depends on them, then with the functions that they most resemble. */
export function chooseReferences(unit: Unit, own: readonly Entry[], neighbouring: readonly Entry[]): Reference[] {
  const used = namesInCode(changedLines(unit.lines));
  const added = namesInCode(unit.lines.filter(({ kind }) => kind === "added"));
  const inUnit = new Set(unit.lines.filter(({ kind }) => kind !== "removed").map(({ line }) => line));
  const outside = own.filter(({ headLine }) => !inUnit.has(headLine));
  const ownNames = new Set(own.map(({ name }) => name));

  const named = (entries: readonly Entry[], word: string): Entry[] => {
    const namesakes = entries.filter(({ name }) => name === word);
    return namesakes.length <= MAX_NAMESAKES ? namesakes : [];
  };
  const wanted = [
    ...[...used].flatMap((word) => named(ownNames.has(word) ? outside : neighbouring, word)),
    ...outside.filter(({ kind, words }) => kind === "import" && [...words].some((word) => used.has(word))),
    ...callersOfChangedSignature(unit, own, outside),
    ...importsBack(unit, own, neighbouring),
    ...mostAlike(neighbouring, added, used),
    ...mostAlike(outside, added, used),
  ];
  const chosen = withinAllowance(wanted);
  const paths = new Set([...chosen.map(({ path }) => path), unit.file.diff.path]);
  // The unit's own file comes last, next to the unit.
  return [...paths]
    .sort((a, b) => Number(a === unit.file.diff.path) - Number(b === unit.file.diff.path))
    .map((path) => toReference(path, chosen, [...outside, ...neighbouring]))
    .filter(({ excerpts, otherNames }) => excerpts.length + otherNames.length > 0);
}

function callersOfChangedSignature(unit: Unit, own: readonly Entry[], outside: readonly Entry[]): Entry[] {
  const changed = addedAmong(unit, own).filter(
    ({ kind, line, endLine }) => kind === "function" && !isAllNew(unit, line, endLine),
  );
  return outside.filter(({ kind, words }) => kind === "function" && changed.some(({ name }) => words.has(name)));
}

/** Where a newly imported file already imports this one. */
function importsBack(unit: Unit, own: readonly Entry[], neighbouring: readonly Entry[]): Entry[] {
  const imports = addedAmong(unit, own).filter(({ kind }) => kind === "import");
  const isImported = (path: string): boolean => imports.some(({ words }) => words.has(stemOf(path)));
  const stem = stemOf(unit.file.diff.path);
  return neighbouring.filter(({ kind, path, words }) => kind === "import" && words.has(stem) && isImported(path));
}

function addedAmong({ lines }: Unit, own: readonly Entry[]): Entry[] {
  return own.filter(({ headLine }) => lines.some(({ kind, line }) => kind === "added" && line === headLine));
}

function isAllNew({ lines }: Unit, first: number, last: number): boolean {
  return !lines.some(({ kind, line }) => kind === "unchanged" && line >= first && line <= last);
}

/** New code that resembles a function either repeats it or should follow its pattern. */
function mostAlike(entries: readonly Entry[], added: ReadonlySet<string>, used: ReadonlySet<string>): Entry[] {
  const scored = entries
    .filter(({ kind, whole, name }) => kind === "function" && whole && !used.has(name))
    .map((entry) => ({ entry, shared: [...entry.words].filter((word) => added.has(word)).length }))
    .map(({ entry, shared }) => ({ entry, share: shared >= MIN_SHARED_WORDS ? shared / entry.words.size : 0 }));
  const [best] = scored.sort((a, b) => b.share - a.share);
  return best && best.share >= MIN_SHARED_SHARE ? [best.entry] : [];
}

function withinAllowance(wanted: readonly Entry[]): Entry[] {
  const chosen: Entry[] = [];
  let room = MAX_EXCERPTS_LENGTH;
  for (const entry of new Set(wanted)) {
    if (entry.excerpt.length > room || chosen.some((other) => shows(other, entry) || shows(entry, other))) continue;
    room -= entry.excerpt.length;
    chosen.push(entry);
  }
  return chosen;
}

function shows(outer: Entry, inner: Entry): boolean {
  if (outer === inner) return true;
  return outer.path === inner.path && outer.whole && outer.line <= inner.headLine && inner.headLine <= outer.endLine;
}

function toReference(path: string, chosen: readonly Entry[], all: readonly Entry[]): Reference {
  const shown = chosen.filter((entry) => entry.path === path).sort((a, b) => a.line - b.line);
  const unseen = all.filter(
    (entry) => entry.path === path && entry.kind === "function" && !shown.some((outer) => shows(outer, entry)),
  );
  const otherNames: string[] = [];
  let room = MAX_NAMES_LENGTH;
  for (const name of new Set(unseen.map((entry) => entry.name))) {
    if (!PLAIN_NAME.test(name) || name.length > room) continue;
    room -= name.length + 2;
    otherNames.push(name);
  }
  return { path, excerpts: shown.map(({ excerpt }) => excerpt), otherNames };
}
