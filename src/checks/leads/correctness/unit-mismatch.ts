import { partsOfName } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import { calleeText, matchArguments } from "../../../syntax/code/functions.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

interface Measure {
  of: string;
  unit: string;
}

// The first spelling of each unit is the one that messages use.
const UNITS = Object.entries({
  time: [
    "nanoseconds nanos ns",
    "microseconds micros",
    "milliseconds millis ms",
    "seconds secs sec",
    "minutes mins",
    "hours",
    "days",
  ],
  money: ["cents pence", "dollars euros"],
  share: ["percent pct percentage", "basis-points basispoints bps", "fraction ratio"],
  size: ["bytes", "kilobytes kb kib", "megabytes mb mib", "gigabytes gb gib"],
  length: ["millimetres mm", "centimetres cm", "metres meters", "kilometres kilometers km", "miles"],
  mass: ["grams", "kilograms kg"],
  angle: ["degrees deg", "radians"],
}).flatMap(([of, units]) => units.map((spellings) => ({ of, spellings: spellings.split(" ") })));

// Library calls whose names do not say what they take or give.
const TAKES: [callee: RegExp, position: number, unit: string][] = [
  [/^(?:window\.)?set(?:Timeout|Interval)$/, 1, "ms"],
  [/^(?:Thread\.sleep|AbortSignal\.timeout)$/, 0, "ms"],
  [/^(?:time|asyncio)\.sleep$/, 0, "seconds"],
  [/^time\.Duration$/, 0, "ns"],
  [/^(?:[Mm]ath\.)(?:[Ss]in|[Cc]os|[Tt]an)$/, 0, "radians"],
];
const GIVES: [callee: RegExp, unit: string][] = [
  [/^(?:Date|performance)\.now$/, "ms"],
  [/^time\.(?:time|monotonic)$/, "seconds"],
];
const CONSTRUCTS = /^(?:Duration(?:::from_|\.of)|.+\.(?:plus|minus))\w+$/;

/** A quantity in one unit is used where its neighbour's name asks for another. */
export const unitMismatch: Lead = {
  rubric: "correctness",
  name: "unit-mismatch",
  find: (scene) =>
    gather(scene.fresh("call", "binary", "variable", "assign", "pair"), async (code) =>
      code.is("call") ? inCall(code, scene) : besideOther(code),
    ),
};

async function inCall(call: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const given = call.all("argument");
  if (!given.some(measureOf)) return undefined;
  const callee = calleeText(call);
  const [, position = 0, unit = CONSTRUCTS.test(callee) ? call.name : ""] =
    TAKES.find(([name]) => name.test(callee)) ?? [];
  const argument = given[position];
  // Go multiplies a duration by its unit after the conversion.
  if (argument && unit) return call.holder?.operator === "*" ? undefined : clash(argument, named(unit), cite(callee));
  const fn = await definitions.signatureOf(call);
  const clashes = (fn ? matchArguments(call, fn) : []).map(([value, { name, code }]) =>
    clash(value, named(name), `${cite(name)} of ${cite(call.name)}`, code),
  );
  return clashes.find(Boolean);
}

function besideOther(code: Code): Suspicion | undefined {
  const left = code.one("left") ?? code.one("target") ?? code.one("name");
  const right = code.one("right") ?? code.one("value");
  if (!left || !right || code.all("target").length > 1 || !/^(?:|[+-]=?|[<>=!]=?)$/.test(code.operator))
    return undefined;
  return clash(right, measureOf(left), cite(left));
}

function clash(value: Code, wanted: Measure | undefined, taker: string, source?: Code): Suspicion | undefined {
  const has = measureOf(value);
  if (!has || has.of !== wanted?.of || has.unit === wanted.unit) return undefined;
  return {
    at: value,
    message: `${cite(value)} is in ${has.unit}, but ${taker} is in ${wanted.unit}. It is not converted, so the amount is in the wrong unit.`,
    evidence: source && [source],
  };
}

function measureOf(code: Code): Measure | undefined {
  if (code.is("binary")) {
    const [left, right] = [code.one("left"), code.one("right")].map((side) => side && measureOf(side));
    return /^[+-]$/.test(code.operator) && left?.unit === right?.unit ? left : undefined;
  }
  if (!code.is("name", "word", "member", "call") || code.has("new") || (code.is("call") && code.one("argument")))
    return undefined;
  return named((code.is("call") && GIVES.find(([callee]) => callee.test(calleeText(code)))?.[1]) || code.name);
}

/** A name ends with its unit. One that holds "per" is a rate or a factor. */
function named(name: string): Measure | undefined {
  const parts = partsOfName(name);
  const endings = [parts.slice(-2).join(""), parts.at(-1) ?? ""];
  const unitsIn = (words: string[]): typeof UNITS =>
    UNITS.filter(({ spellings }) => spellings.some((one) => words.includes(one)));
  const [found] = parts.includes("per") || unitsIn(parts).length > 1 ? [] : unitsIn(endings);
  const isFactor = /^(?:one|second|minute|hour|day|week)$/.test(parts[0] ?? "") && parts.length === 1;
  return found && !isFactor ? { of: found.of, unit: found.spellings[0]?.replace("-", " ") ?? "" } : undefined;
}
