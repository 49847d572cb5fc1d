import { z } from "zod";
import { openSplit } from "../corpus/edition.js";
import { type Lab, NAME } from "../folder.js";
import { badRow, importRows, type Row } from "../rows.js";
import { type Remark, type Run, readRun, readSaved, type Saved } from "../runs/saved.js";
import type { Answered, Reference } from "../tasks/task.js";

/** What a reader says of one saved finding. Null is "not labelled". */
const LABEL = z.object({
  run: NAME,
  task: z.string(),
  /** Its position in the review, from 1. */
  finding: z.int().positive(),
  /** The id of the fault that it describes, or `none`. */
  fault: z.string().nullable().default(null),
  useful: z.boolean().nullable().default(null),
});
export type Label = z.infer<typeof LABEL>;

export interface Labelled extends Label {
  remark: Remark;
  reference: Reference;
}

export type Attempted = Saved & Pick<Answered, "reference">;

/** A run's ended attempts, each beside the reference that was frozen with its task. */
export function attemptsOf(lab: Lab, run: Run, use: string): Attempted[] {
  const references = new Map(
    openSplit(lab, run, `${use} ${run.name}`).map(({ task, reference }) => [task.id, reference]),
  );
  return readSaved(lab, run).flatMap((saved) => {
    const reference = references.get(saved.task);
    return reference ? { ...saved, reference } : [];
  });
}

/** The labels of `file`, with all those imported before. */
export function loadLabels(lab: Lab, file?: string): Labelled[] {
  const runs = new Map<string, Attempted[]>();
  function resolve({ place, data: label }: Row<Label>): Labelled {
    if (!lab.has(`runs/${label.run}`)) throw badRow(place, `names the run ${label.run}, which this lab does not have`);
    if (!runs.has(label.run)) runs.set(label.run, attemptsOf(lab, readRun(lab, label.run), "labels of"));
    const attempt = runs.get(label.run)?.find(({ task }) => task === label.task);
    const remark = attempt?.remarks[label.finding - 1];
    if (!attempt || !remark) throw badRow(place, `names a finding that the run ${label.run} does not have`);
    const choices = [...attempt.reference.faults.map(({ id }) => id), "none"];
    if (label.fault !== null && !choices.includes(label.fault))
      throw badRow(place, `has a wrong "fault" (expected ${choices.join(" or ")})`);
    return { ...label, remark, reference: attempt.reference };
  }
  const fresh = importRows(file, LABEL).filter(({ data }) => data.fault !== null || data.useful !== null);
  fresh.forEach(resolve);
  const all = lab.keep("labels", LABEL, fresh, ({ run, task, finding }) => `${run} ${task} ${finding}`);
  // The user may have deleted a run since.
  return all.filter(({ data }) => lab.has(`runs/${data.run}`)).map(resolve);
}

/** A row to fill in for each finding. It shows no verdict, so the reader is not led by the judge. */
export function sheetOf(run: Run, attempts: readonly Attempted[]): object[] {
  return attempts.flatMap(({ task, remarks, reference }) =>
    remarks.map(({ path, line, quote, messages }, index) => ({
      ...({ run: run.name, task, finding: index + 1, fault: null, useful: null } satisfies Label),
      said: { at: `${path}:${line}`, quote, messages },
      faults: reference.faults.map(({ id, summary, places }) => ({
        id,
        summary,
        at: places.map(({ path, lines }) => `${path}:${lines.join("-")}`),
      })),
    })),
  );
}
