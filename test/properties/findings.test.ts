import fc from "fast-check";
import { expect, test } from "vitest";
import { PRIORITIES, RUBRICS } from "../../src/domain/claim.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { FORMATS } from "../../src/report/formats.js";
import { reviewWith } from "../support/pass.js";
import { scriptedModel } from "../support/scripted-model.js";
import { editedFile, seeded } from "./edits.js";

const fn = (...lines) => `function total(price, tax) {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const LINES = ["price -= tax;", "tax = 0;", "log(price);"];
const CHANGE = memoryChange({ "a.js": fn("return price;") }, { "a.js": fn(...LINES, "return price;") });

const rubric = fc.constantFrom(...RUBRICS);
const priority = fc.constantFrom(...PRIORITIES);
const reviewed = (faults, change = CHANGE) => reviewWith(scriptedModel(faults), change, { standing: "blocks" });

/** Each with a message of its own, and no more than a rubric is asked for. */
const claims = (fields) =>
  fc
    .array(fc.record({ line: fc.constantFrom(...LINES), rubric, priority, ...fields }), { minLength: 1, maxLength: 8 })
    .map((all) =>
      all
        .filter((claim, index) => all.slice(0, index).filter((other) => other.rubric === claim.rubric).length < 3)
        .map((claim, index) => ({ ...claim, message: `In case ${index}, ${claim.words}.` })),
    );

test("no shown finding lacks its quote on a changed line, whatever line the finder and the verifier name", async () => {
  const pick = fc.option(fc.nat(60), { nil: undefined, freq: 2 });
  const answers = fc.array(fc.record({ at: fc.nat(), rubric, label: pick, quoted: pick }), { minLength: 1 });
  const totals = { findings: 0, withheld: 0 };
  const property = fc.asyncProperty(editedFile, answers, async ({ extension, lines }, picks) => {
    const [path, all] = [`a.${extension}`, [...lines.old, ...lines.new]];
    const change = memoryChange({ [path]: `${lines.old.join("\n")}\n` }, { [path]: `${lines.new.join("\n")}\n` });
    const faults = picks.map(({ at, rubric, label, quoted }, index) => ({
      line: all[at % all.length].trim(),
      message: `In case ${index}, it fails.`,
      rubric,
      ...(label !== undefined && { label }),
      ...(quoted !== undefined && { quote: all[quoted] ?? "invented();" }),
    }));
    const { findings, withheld } = await reviewed(faults, change);
    for (const { side, line, quote } of findings) {
      expect(change.files[0][side === "old" ? "removed" : "added"]).toContain(line);
      expect([quote, quote !== ""]).toEqual([lines[side][line - 1].trim(), true]);
    }
    totals.findings += findings.length;
    totals.withheld += withheld.length;
  });
  await fc.assert(property, seeded(150));
  expect(Math.min(totals.findings, totals.withheld)).toBeGreaterThan(30);
});

test("no hedged claim blocks, alone or merged, and a plain one beside it still does", async () => {
  const hedge = fc.mixedCase(
    fc.constantFrom("may", "might", "could", "likely", "possibly", "it is unclear", "perhaps"),
  );
  const around = fc.constantFrom(
    "the sum # drops",
    "(#) it drops",
    "it drops, #",
    "`tax` #, at times",
    "it drops—#",
    "*#* so",
  );
  const hedged = fc.tuple(around, hedge).map(([text, word]) => text.replace("#", word));
  const PLAIN = ["the sum drops", "the mayor pays", 'it prints "may fail"', "`tax /* could */ = 0` drops it"];
  const property = fc.asyncProperty(claims({ words: fc.oneof(hedged, fc.constantFrom(...PLAIN)) }), async (faults) => {
    const firm = faults.filter(({ words, priority }) => PLAIN.includes(words) && priority !== "minor");
    const { findings, status } = await reviewed(faults);
    const blockers = findings.filter(({ blocking }) => blocking);
    expect(new Set(blockers.map(({ quote }) => quote))).toEqual(new Set(firm.map(({ line }) => line)));
    for (const { messages } of blockers) expect(firm.map(({ message }) => message)).toContain(messages[0]);
    expect(status).toBe(firm.length > 0 ? "blocked" : "passed");
  });
  await fc.assert(property, seeded(200));
});

test("clustering gives one finding a line and loses no phrasing", async () => {
  const words = fc.constantFrom("the sum drops", "the sum drops too", "The sum drops", "it might drop");
  const property = fc.asyncProperty(claims({ words }), async (faults) => {
    const { findings } = await reviewed(faults);
    const said = findings.flatMap(({ quote, messages }) => messages.map((message) => `${quote} ${message}`));
    expect(said.sort()).toEqual(faults.map(({ line, message }) => `${line} ${message}`).sort());
    expect(findings).toHaveLength(new Set(faults.map(({ line }) => line)).size);
  });
  await fc.assert(property, seeded(200));
});

test("arbitrary model output never crashes the run, and reaches no format as a control character", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      "\u001b[2J",
      "\u009b",
      "\0",
      "\r",
      "\n",
      "\ud800",
      "\u202e",
      "`",
      "`a(`",
      "__proto__",
      "<|im_end|>",
    ),
  );
  const noise = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  const label = fc.constantFrom(1, 1, 1, 2, 0, -1, 1e30);
  const finding = fc.tuple(label, priority, noise).map(([at, level, text]) => `${at} ${level} When ${text}.`);
  const verdict = fc.oneof({ weight: 3, arbitrary: fc.constant(` ${LINES[0]}\nProven: yes`) }, noise);
  const score = fc.oneof({ weight: 3, arbitrary: fc.constant(1) }, fc.double());
  const streams = [score, fc.oneof(finding, noise), verdict].map((answer) => fc.infiniteStream(answer));
  let shown = 0;
  const property = fc.asyncProperty(...streams, async (scores, findings, verdicts) => {
    const reading = {
      choose: async () => [scores.next().value, 0],
      write: async ({ answerStart }) => (answerStart ? verdicts : findings).next().value,
    };
    const report = await reviewWith({ ...scriptedModel(), read: () => reading }, CHANGE);
    expect(report.status).toBe("passed");
    for (const [name, format] of Object.entries(FORMATS)) {
      expect(format(report, true), name).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
    }
    expect(JSON.parse(FORMATS.json(report)).findings).toEqual(report.findings);
    shown += report.findings.length;
  });
  await fc.assert(property, seeded(200));
  expect(shown).toBeGreaterThan(30);
});
