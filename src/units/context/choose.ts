import { knownAs } from "../../domain/listing.js";
import { changedLines, type Reference, type Unit } from "../../domain/unit.js";
import { type Mentions, mentionsIn } from "../../syntax/keywords.js";
import { isTest } from "../file-kinds.js";
import type { Entry } from "./entries.js";
import { kindredNames } from "./kindred.js";

const MAX_EXCERPTS_LENGTH = 1400;
const MAX_NAMESAKES = 2;
const MIN_SHARED_WORDS = 3;
const MIN_SHARED_SHARE = 0.4;

/**
 * Fills the allowance with what the changed lines use and what depends on them, then with the functions that they most
 * resemble. Every token here is read for every unit, so a definition that only shares a common word is left out.
 */
export function chooseReferences(unit: Unit, own: readonly Entry[], neighbouring: readonly Entry[]): Reference[] {
  const [{ path }, { language }] = [unit.file.diff, unit.file];
  const used = mentionsIn(changedLines(unit.lines), language);
  const added = mentionsIn(
    unit.lines.filter(({ kind }) => kind === "added"),
    language,
  );
  const inUnit = new Set(unit.lines.filter(({ kind }) => kind !== "removed").map(({ line }) => line));
  const outside = own.filter((entry) => !inUnit.has(entry.headLine) && isWorthShowing(entry, inUnit));
  const abroad = neighbouring.filter(({ scope }) => !scope);
  const definitions = definitionsOf(
    used,
    own.filter((entry) => isInReach(entry, inUnit)),
    outside,
    abroad,
  );
  // Tests resemble each other on purpose.
  const hasPeers = !isTest(path);
  const chosen = withinAllowance([
    ...definitions,
    ...tellingImports(used, outside, abroad, definitions),
    ...callersOfChangedSignature(unit, own, outside),
    ...importsBack(unit, own, abroad),
    ...(hasPeers ? [abroad, outside].flatMap((entries) => mostAlike(entries, added.names, used.names)) : []),
  ]);
  const unseen = [...outside, ...abroad].filter((entry) => !chosen.some((outer) => shows(outer, entry)));
  const kindred = hasPeers ? kindredNames(added.called, unseen) : [];
  const paths = new Set([...chosen, ...kindred].map((entry) => entry.path));
  const from = (entries: readonly Entry[], holder: string): Entry[] =>
    entries.filter((entry) => entry.path === holder).sort((a, b) => a.line - b.line);
  // The unit's own file comes last, next to the unit.
  return [...paths]
    .sort((a, b) => Number(a === path) - Number(b === path))
    .map((holder) => ({
      path: holder,
      excerpts: from(chosen, holder).map(({ excerpt }) => excerpt),
      otherNames: from(kindred, holder).map(({ name }) => name),
    }));
}

function surrounds({ line, endLine }: Pick<Entry, "line" | "endLine">, inUnit: ReadonlySet<number>): boolean {
  return [...inUnit].some((at) => at >= line && at <= endLine);
}

/** Not another function's local. */
function isInReach({ scope }: Entry, inUnit: ReadonlySet<number>): boolean {
  return !scope || surrounds(scope, inUnit);
}

/** The heading already names the class around the unit, so its first line adds nothing. */
function isWorthShowing(entry: Entry, inUnit: ReadonlySet<number>): boolean {
  return isInReach(entry, inUnit) && (entry.kind !== "container" || entry.whole || !surrounds(entry, inUnit));
}

function definitionsOf(
  { names, called }: Mentions,
  own: readonly Entry[],
  outside: readonly Entry[],
  abroad: readonly Entry[],
): Entry[] {
  const ownNames = new Set(own.map(({ name }) => name));
  // A plain word such as `key` is in most files, so in another file it counts only where it is called or imported.
  const reachesAbroad = (name: string): boolean =>
    called.has(name) || /[A-Z_]/.test(name) || own.some(({ kind, words }) => kind === "import" && words.has(name));
  return [...names].flatMap((word) => {
    const entries = ownNames.has(word) ? outside : reachesAbroad(word) ? abroad : [];
    const namesakes = entries.filter(({ name }) => name === word);
    return namesakes.length <= MAX_NAMESAKES ? namesakes : [];
  });
}

/** Those that rename something in use, or that lead to a file of the project from which nothing is shown. */
function tellingImports(
  { names }: Mentions,
  outside: readonly Entry[],
  abroad: readonly Entry[],
  definitions: readonly Entry[],
): Entry[] {
  const unshown = new Set(abroad.map(({ path }) => knownAs(path)));
  for (const { path } of definitions) unshown.delete(knownAs(path));
  return outside.filter(({ kind, words, excerpt }) => {
    if (kind !== "import") return false;
    const aliases = [...excerpt.matchAll(/\bas ([\w$]+)/g)].map(([, alias = ""]) => alias);
    const has = (among: ReadonlySet<string>): boolean => [...words].some((word) => among.has(word));
    return aliases.some((alias) => names.has(alias)) || (has(names) && has(unshown));
  });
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
  const isImported = (path: string): boolean => imports.some(({ words }) => words.has(knownAs(path)));
  const stem = knownAs(unit.file.diff.path);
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
  for (const entry of wanted) {
    if (entry.excerpt.length > room || chosen.some((other) => shows(other, entry) || shows(entry, other))) continue;
    room -= entry.excerpt.length;
    chosen.push(entry);
  }
  return chosen;
}

function shows(outer: Entry, inner: Entry): boolean {
  if (outer.excerpt === inner.excerpt) return true;
  return outer.path === inner.path && outer.whole && outer.line <= inner.headLine && inner.headLine <= outer.endLine;
}
