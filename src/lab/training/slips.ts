import { cite, type Fix, replacing } from "../../checks/leads/lead.js";
import { hashOf } from "../../domain/hash.js";
import type { Code } from "../../syntax/code/code.js";
import { readCode } from "../../syntax/code/read.js";
import { type Faulty, type Specimen, twinOf, type Versions } from "./specimens.js";

export interface Slip extends Faulty {
  claim: string;
}

interface Rewrite {
  at: Code;
  fix: Fix;
  claim: string;
}

const OPPOSITES: Record<string, [string, string]> = {
  ...pair("==", "!=", "inverts the test"),
  ...pair("===", "!==", "inverts the test"),
  ...pair("is", "is not", "inverts the test"),
  ...pair("<", "<=", "is off by one"),
  ...pair(">", ">=", "is off by one"),
  ...pair("&&", "||", "joins the tests wrongly"),
  ...pair("and", "or", "joins the tests wrongly"),
};

function pair(one: string, other: string, fault: string): Record<string, [string, string]> {
  return { [one]: [other, fault], [other]: [one, fault] };
}

/** Each undoes a rewrite that some lead suggests. */
const REWRITES: Record<string, (code: Code) => Rewrite | undefined> = {
  operator(at) {
    const [left, right] = at.is("binary") ? [at.one("left"), at.one("right")] : [];
    const between = left && right ? at.source.text.slice(left.end, right.start) : "";
    const [opposite, fault] = OPPOSITES[between.trim()] ?? [];
    if (!left || !right || !opposite) return undefined;
    const fix = { start: left.end, end: right.start, text: between.replace(between.trim(), opposite) };
    return { at, fix, claim: `${cite(`${left.text} ${opposite} ${right.text}`)} ${fault}.` };
  },
  negation: (at) => unwrapped(at, "not", "is the opposite of the test that is needed"),
  promise: (at) => unwrapped(at, "await", "is not awaited"),
  arguments(at) {
    const [first, second] = at.is("call") ? at.all("argument") : [];
    // The order does not matter to these.
    const isSymmetric = /^(?:min|max|equals?|is|deepEqual)$/i.test(at.one("callee")?.name ?? "");
    if (!first?.is("name", "member") || !second?.is("name", "member") || first.equals(second) || isSymmetric) return;
    const text = second.text + at.source.text.slice(first.end, second.start) + first.text;
    const claim = `${cite(second)} and ${cite(first)} are passed in the wrong order.`;
    return { at, fix: { start: first.start, end: second.end, text }, claim };
  },
};

function unwrapped(at: Code, kind: "not" | "await", fault: string): Rewrite | undefined {
  const value = at.is(kind) ? at.one("value") : undefined;
  // In brackets, the value alone could bind differently.
  if (!value || value.end !== at.end) return undefined;
  return { at, fix: replacing(at, value.text), claim: `${cite(value)} ${fault}.` };
}

/** Synthetic faults in the added lines of a sound unit, at most one of a kind. Nothing proves that each is a fault. */
export async function slipsOf(sound: Specimen, versions: Versions, most: number, seed: number): Promise<Slip[]> {
  const { file, lines } = sound.unit;
  const added = new Set(lines.filter(({ kind }) => kind === "added").map(({ line }) => line));
  const root = most > 0 ? (await readCode(file.diff.path, file.after))?.root : undefined;
  const written = root
    ?.find("binary", "not", "await", "call")
    .filter((one) => one.line === one.endLine && added.has(one.line));
  const drawn = (rewrites: Rewrite[]): Rewrite[] =>
    rewrites.toSorted((a, b) => hashOf(seed, a.fix).localeCompare(hashOf(seed, b.fix)));
  const ofEachKind = Object.values(REWRITES).flatMap((rewrite) =>
    drawn((written ?? []).flatMap((code) => rewrite(code) ?? [])).slice(0, 1),
  );
  const slips: Slip[] = [];
  for (const { at, fix, claim } of drawn(ofEachKind).slice(0, most)) {
    const twin = await twinOf(sound, versions, file.after.slice(0, fix.start) + fix.text + file.after.slice(fix.end));
    const isAdded = twin?.unit.lines.some(({ kind, line }) => kind === "added" && line === at.line);
    if (twin && isAdded) slips.push({ ...twin, line: at.line, claim });
  }
  return slips;
}
