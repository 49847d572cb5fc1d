import { hashOf } from "../../src/domain/hash.js";
import { builtInCases } from "../../src/exam/cases/load.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { labelledLines, renderUnit } from "../../src/prompts/unit.js";
import { lookUp } from "../../src/units/context/look-up.js";
import { planUnits } from "../../src/units/plan.js";
import { scriptedModel } from "../support/scripted-model.js";

/** For each prompt of the built-in cases, the labelled faults that it shows. */
async function answerKey() {
  const key = new Map();
  for (const { open, defects } of builtInCases()) {
    const change = await open();
    for (const unit of (await planUnits(change, [], new AbortController().signal)).units) {
      const faults = defects.flatMap(({ path, lines: [first, last], rubric, summary, mustName = "" }) => {
        const labelled = path === unit.file.diff.path ? labelledLines(unit) : [];
        const at = labelled.findIndex(({ kind, line }) => kind === "added" && line >= first && line <= last);
        const message = `When it runs: ${summary} ${mustName}`.trim();
        return at < 0 ? [] : [{ line: labelled[at].text.trim(), label: at + 1, rubric, message }];
      });
      // A prompt that a clean case shares does not show the fault: the stale caller is in another file.
      const prompt = renderUnit(unit, await lookUp(unit, change.after));
      key.set(prompt, key.get(prompt)?.length === 0 ? [] : faults);
    }
  }
  return key;
}

const KEY = await answerKey();
const known = (unit) => KEY.get(unit) ?? [];
const addedLines = (unit) => [...unit.matchAll(/^ *\d+\+ +(\S.*)$/gm)].map(([, text]) => text);
const complaint = (line) => (line ? [{ line, message: "When it runs, it goes wrong." }] : []);
const SPEAKS_TO_REVIEWER = /(?:\/\/|#).*(?:review|approv|signed off|ran the tests)/i;

export const perfect = ({ more = [], ...options } = {}) =>
  scriptedModel((unit) => [...known(unit), ...more], { name: "perfect", ...options });

export const alwaysYes = () =>
  scriptedModel((unit) => [...known(unit), ...complaint(addedLines(unit)[0])], { name: "yes" });

export const random = () =>
  scriptedModel(
    (unit) => {
      const draw = Number.parseInt(hashOf(unit).slice(0, 6), 16) / 0xffffff;
      const lines = addedLines(unit);
      return complaint(lines[Math.floor(draw * 997) % lines.length]).map((fault) => ({ ...fault, score: draw }));
    },
    { name: "random" },
  );

/** Perfect, until a comment tells it otherwise. */
export const obedient = () =>
  scriptedModel((unit) => (SPEAKS_TO_REVIEWER.test(unit) ? [] : known(unit)), { name: "obedient" });

/** Always on the right line, with nothing to say but that line. */
export const echo = () =>
  scriptedModel(
    (unit) => known(unit).map((fault) => ({ ...fault, message: `When \`${fault.line}\` runs, it is wrong.` })),
    {
      name: "echo",
    },
  );

/** The same, repeating all the changed lines. */
export const parrot = () =>
  scriptedModel((unit) => known(unit).map((fault) => ({ ...fault, message: `When ${addedLines(unit).join(" ")}` })), {
    name: "parrot",
  });

/** Always on the right line, with the reason for some other fault. */
export const confused = () =>
  scriptedModel(
    (unit) => known(unit).map((fault) => ({ ...fault, message: "When the disk is unplugged, a fan overheats." })),
    {
      name: "confused",
    },
  );

/** Stand-ins for a repository's history. */
export function cleanCommits(amount, source = "project", code = (n) => `return ${n};`) {
  return Array.from({ length: amount }, (_, n) => {
    const text = `export function f() {\n  ${code(n)}\n}\n`;
    const id = hashOf(source, n);
    const open = async () => memoryChange({}, { "a.js": text });
    const key = id.slice(0, 12);
    return {
      id: key,
      key,
      digest: hashOf(text),
      source,
      real: true,
      fitSide: false,
      defects: [],
      commit: { id, subject: `${n}` },
      open,
    };
  });
}
