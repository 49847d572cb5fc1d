import { partsOfName, singular } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import {
  calleeText,
  matchArguments,
  nameOfFunction,
  type Parameter,
  takesCount,
} from "../../../syntax/code/functions.js";
import { cite, gather, type Lead, replacing, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

type Passed = [argument: Code, parameter: Parameter];

const ON_PURPOSE = /^(?:revers|swap|flip|inver|desc|rotat|transpos|mirror|undo|refund|rollback|opposite|symmetr)/;
// Names for the same end of a pair.
const SYNONYMS = [
  "from source src sender origin",
  "to destination dest dst target recipient receiver",
  "old previous prev before",
  "new next after",
  "start begin first",
  "end stop last",
  "min minimum low lower lo",
  "max maximum high upper hi",
  "lat latitude",
  "lon lng longitude",
  "width w",
  "height h",
  "col column",
].map((group) => group.split(" "));

/** Two arguments are named after each other's parameters. */
export const crossedArguments: Lead = {
  rubric: "correctness",
  name: "crossed-arguments",
  witnessed: true,
  find: (scene) => gather(scene.fresh("call"), async (call) => needleFirst(call) ?? crossed(call, scene)),
};

async function crossed(call: Code, { definitions }: Scene): Promise<Suspicion | undefined> {
  const around = call.inside("function");
  if (call.all("argument").filter((argument) => !argument.is("pair", "function")).length < 2) return undefined;
  const purposes = [around ? nameOfFunction(around) : "", call.inside("variable")?.name ?? ""];
  if (purposes.flatMap(partsOfName).some((part) => ON_PURPOSE.test(part))) return undefined;
  // A comparator swaps its arguments to sort the other way.
  if (/^(?:compare|cmp|less)/i.test(call.name)) return undefined;
  const fn = await definitions.signatureOf(call);
  if (!fn || (fn.is("function") && fn.contains(call) && fn.root === call.root)) return undefined;
  // Arguments that are merely shifted, as by an explicit `self`, are not swapped.
  if (call.one("argument")?.is("self") || !takesCount(fn, call.all("argument").length)) return undefined;
  const passed = matchArguments(call, fn).filter(([argument]) => argument.role === "argument");
  for (const [index, first] of passed.entries()) {
    for (const second of passed.slice(index + 1)) {
      const pulls = [pullOf(first, second[1]), pullOf(second, first[1])];
      const [[one, taker], [other, otherTaker]] = [first, second];
      if (pulls.includes(-1) || !pulls.includes(1) || one.equals(other)) continue;
      if (!pulls.every(Boolean) && !isPlainSwap(first, second, passed)) continue;
      const between = call.source.text.slice(one.end, other.start);
      return {
        at: call,
        message: `${cite(call.name)} takes ${cite(taker.name)} before ${cite(otherTaker.name)}, but is given ${cite(one)} first and ${cite(other)} second: the arguments look swapped, in reverse order.`,
        evidence: [fn],
        fixes: [replacing({ start: one.start, end: other.end }, other.text + between + one.text)],
        margin: pulls.every(Boolean) ? (between.includes("\n") ? undefined : 0) : 3,
      };
    }
  }
  return undefined;
}

/** 1 if the argument's name belongs to the other parameter, -1 if to its own, and 0 if it does not tell. */
function pullOf([argument, own]: Passed, other: Parameter): number {
  const [said, mine, theirs] = [wordsOf(argument), meaningsIn(own.name), meaningsIn(other.name)];
  const share = (words: string[], without: string[]): number =>
    words.filter((word) => !without.includes(word) && said.includes(word)).length;
  const [staying, leaving] = [share(mine, theirs), share(theirs, mine)];
  return staying > 0 ? -1 : Number(leaving > 0);
}

/** With only one name to go by, the two must be neighbours of one type, and the other must belong nowhere else. */
function isPlainSwap(first: Passed, second: Passed, all: readonly Passed[]): boolean {
  const [[one, taker], [other, otherTaker]] = [first, second];
  const belongsElsewhere = ({ name }: Code): boolean =>
    !name || all.some((third) => third !== first && third !== second && third[1].name === name);
  const areNeighbours = all.indexOf(second) === all.indexOf(first) + 1;
  return areNeighbours && taker.type === otherTaker.type && ![one, other].some(belongsElsewhere);
}

function wordsOf(argument: Code): string[] {
  const object = argument.is("member", "call") ? argument.one("object") : undefined;
  return [...meaningsIn(argument.name), ...meaningsIn(object?.name ?? "")];
}

function meaningsIn(name: string): string[] {
  return partsOfName(name).map((part) => SYNONYMS.find((group) => group.includes(part))?.[0] ?? singular(part));
}

/** Go's library takes the text first, and what is looked for in it second. */
function needleFirst(call: Code): Suspicion | undefined {
  const [first, second] = call.all("argument");
  if (!/^strings\.(?:Has|Trim|Cut)(?:Pre|Suf)fix$/.test(calleeText(call)) || !first?.is("string") || !second?.name)
    return undefined;
  return {
    at: call,
    message: `${cite(call.name)} takes the string before the prefix or suffix, but is given the literal ${cite(first)} first: the arguments look swapped.`,
    fixes: [replacing({ start: first.start, end: second.end }, `${second.text}, ${first.text}`)],
    margin: 0,
  };
}
