import type { RubricName } from "../../domain/claim.js";
import { asQuoted } from "../../domain/quote.js";
import { truncate } from "../../domain/text.js";
import type { Unit, UnitLine } from "../../domain/unit.js";
import { total } from "../../exam/statistics.js";
import type { Repository } from "../../git/repository.js";
import { findingAsk, questionAsk, YES_NO } from "../../prompts/finder.js";
import { BUILT_IN_RUBRICS, type Rubric } from "../../prompts/rubrics.js";
import { labelledLines } from "../../prompts/unit.js";
import { verifierAsk } from "../../prompts/verifier.js";
import { readRecords } from "../corpus/edition.js";
import type { ClaimRecord } from "../corpus/record.js";
import type { Lab } from "../folder.js";
import { groupBy } from "../lists.js";
import type { OnProgress } from "../progress.js";
import { openSources } from "../repositories.js";
import type { Answered } from "../tasks/task.js";
import type { Plan } from "./checkpoint.js";
import { type Choice, type Example, isChoice, type Lesson } from "./example.js";
import { slipsOf } from "./slips.js";
import { cleanOf, type Faulty, faultyOf, type Specimen, twinsOf } from "./specimens.js";
import { trainingTasks } from "./tasks.js";

const MAX_CLAIM_LENGTH = 200;
// Beside a question's 1. The question decides whether anything is written at all.
const REPLY_WEIGHT = 0.25;

/** The only records that are ever taught. */
export const isTeachable = ({ split, role }: ClaimRecord): boolean =>
  split === "train" && (role === "good example" || role === "silence");

export async function supervisedLessons(lab: Lab, plan: Plan, onProgress: OnProgress): Promise<Lesson[]> {
  const tasks = new Map(trainingTasks(lab, plan).map((one) => [one.task.id, one]));
  const records = readRecords(lab, plan.corpus.edition).filter(
    (record) =>
      isTeachable(record) &&
      (record.task ? tasks.has(record.task) : !plan.heldOut.includes(record.anchor?.repository ?? "")),
  );
  const clones = await openSources(lab);
  const lessons: Lesson[] = [];
  for (const [done, record] of records.entries()) {
    onProgress({ stage: "making examples", done, total: records.length, secondsLeft: null });
    const repository = record.anchor?.repository ?? "";
    const clone = clones.get(repository);
    const examples = clone ? await examplesOf(record, clone, tasks.get(record.task ?? ""), plan) : [];
    if (examples.length > 0) lessons.push({ origin: record.id, repository, examples });
  }
  return balanced(lessons);
}

async function examplesOf(
  { anchor, text, rubric, provenance }: ClaimRecord,
  clone: Repository,
  answered: Answered | undefined,
  { slips, settings }: Plan,
): Promise<Example[]> {
  if (!answered) {
    const faulty = anchor && (await faultyOf(clone, anchor));
    return faulty ? aboutFault("faulty", faulty, rubric, text) : [];
  }
  const { task, reference } = answered;
  const fault = reference.faults.find(({ source }) => source === provenance.source);
  if (fault) {
    const { faulty, fixed } = (await twinsOf(clone, task, fault, reference.faults)) ?? {};
    return [
      ...(faulty ? aboutFault("faulty", faulty, rubric, fault.summary) : []),
      ...(fixed ? [answer("fixed", fixed, rubric, "no"), verdict("fixed", fixed, fault.summary)] : []),
    ];
  }
  const clean = reference.start && (await cleanOf(clone, task, reference.start));
  if (!clean) return [];
  const slipped = await slipsOf(clean, { clone, ...task }, slips, settings.seed);
  return [
    ...BUILT_IN_RUBRICS.map(({ name }) => answer("clean", clean, name, "no")),
    ...slipped
      .flatMap((slip) => [
        ...aboutFault("synthetic", slip, "correctness", slip.claim),
        verdict("clean", clean, slip.claim),
      ])
      .map((example) => ({ ...example, weight: example.weight / slipped.length })),
  ];
}

export const rubricNamed = (name: RubricName): Rubric => BUILT_IN_RUBRICS.find((one) => one.name === name) as Rubric;

const lineAt = ({ lines }: Unit, at: number): UnitLine =>
  lines.find(({ kind, line }) => kind === "added" && line === at) as UnitLine;

/** History gives no sentence in the finder's form, so of a finding only the line is taught. */
function aboutFault(source: Example["source"], faulty: Faulty, rubric: RubricName, claim: string): Example[] {
  const line = lineAt(faulty.unit, faulty.line);
  const reply = `${labelledLines(faulty.unit).indexOf(line) + 1} important`;
  return [
    answer(source, faulty, rubric, "yes"),
    { source, unit: faulty.shown, ask: findingAsk(rubricNamed(rubric), []), reply, weight: REPLY_WEIGHT },
    verdict(source, faulty, claim, line),
  ];
}

export function answer(source: Example["source"], { shown }: Specimen, rubric: RubricName, word: "yes" | "no"): Choice {
  const ask = questionAsk(rubricNamed(rubric));
  return { source, unit: shown, ask, options: [...YES_NO], answer: YES_NO.indexOf(word), weight: 1 };
}

function verdict(source: Example["source"], { shown }: Specimen, claim: string, atFault?: UnitLine): Example {
  const reply = atFault ? ` ${asQuoted(atFault.text)}\nProven: yes` : " none";
  return { source, unit: shown, ask: verifierAsk(truncate(claim, MAX_CLAIM_LENGTH)), reply, weight: REPLY_WEIGHT };
}

/** Yes and no weigh the same for each question. One that would only ever get one answer is not taught. */
function balanced(lessons: Lesson[]): Lesson[] {
  const choices = lessons.flatMap(({ examples }) => examples.filter(isChoice));
  for (const asked of groupBy(choices, ({ ask }) => ask.question).values()) {
    const sides = [...groupBy(asked, ({ answer }) => answer).values()];
    const half = sides.length > 1 ? total(asked, ({ weight }) => weight) / 2 : 0;
    for (const side of sides) {
      const scale = half / total(side, ({ weight }) => weight);
      for (const example of side) example.weight *= scale;
    }
  }
  return lessons
    .map((lesson) => ({ ...lesson, examples: lesson.examples.filter(({ weight }) => weight > 0) }))
    .filter(({ examples }) => examples.length > 0);
}
