import type { Lab } from "../folder.js";
import { readRuns, readSaved } from "../runs/saved.js";
import { type Answered, type Exclusion, type Place, readExclusions, type Task } from "../tasks/task.js";
import { type Anchor, type ClaimRecord, setAside, toRecord } from "./record.js";

const METHODS = {
  fix: "blame of a fix",
  revert: "blame of a revert",
  comment: "comparing versions of a pull request",
  control: "comparing with the tip",
};

function anchorIn({ repository, base, head }: Task, { path, lines: [line], quote }: Place): Anchor {
  return { repository, base, head, path, object: `${head}:${path}`, line, quote };
}

/** One record for each fault, or one for a clean control. */
export function recordsOfTask({ task, reference }: Answered): ClaimRecord[] {
  const common = { task: task.id, code: [...reference.removed, ...reference.added] };
  if (reference.faults.length === 0) {
    return [
      toRecord({
        ...common,
        text: "This change needs no remark.",
        provenance: { kind: "control", source: task.head },
        anchor: reference.start && anchorIn(task, reference.start),
        method: METHODS.control,
        expected: "Its added lines still stand, and no fix points at it.",
        observed: "They stand, and none does.",
        outcome: "untouched",
        links: [],
      }),
    ];
  }
  return reference.faults.map(({ origin, source, text, places: [place], fixedBy, rejected, accepted }) =>
    toRecord({
      ...common,
      text,
      provenance: { kind: origin, source },
      anchor: place ? anchorIn(task, place) : null,
      method: METHODS[origin],
      expected: "A later commit changes the lines that this change wrote.",
      observed: `${fixedBy} took out ${rejected.length} and put in ${accepted.length} there.`,
      outcome: "confirmed",
      // The fix can be a task itself, and shows the answer to this one. Rounds of one pull request share their code.
      links: origin === "comment" ? [fixedBy, source.replace(/#.*/, "")] : [fixedBy],
    }),
  );
}

/** What the miner left out, so that the accounts hold every candidate. */
export function excludedRecords(lab: Lab, repository: string): ClaimRecord[] {
  return readExclusions(lab, repository).map(({ origin, source, text, reason }: Exclusion) => {
    const check = { method: METHODS[origin], expected: "One unambiguous task.", observed: reason };
    const about = {
      text,
      provenance: { kind: origin, source },
      task: null,
      anchor: null,
      links: [`${repository} ${source}`],
      code: [],
    };
    return setAside(toRecord({ ...about, ...check, outcome: "unconfirmed" }), "excluded", reason);
  });
}

/** What reviewers said of clean controls in saved runs. Runs on the test split must not feed the corpus. */
export function baselineFailures(lab: Lab, answered: readonly Answered[]): ClaimRecord[] {
  const controls = new Map(
    answered.flatMap(({ task, reference }) => (reference.faults.length === 0 ? [[task.id, task] as const] : [])),
  );
  return readRuns(lab)
    .filter(({ split }) => split !== "test")
    .flatMap((run) =>
      readSaved(lab, run).flatMap(({ task: id, remarks }) => {
        const task = controls.get(id);
        if (!task) return [];
        return remarks.map(({ messages, path, side, line, quote }) =>
          toRecord({
            text: messages.join("\n"),
            provenance: { kind: "run", source: run.name },
            task: id,
            anchor: {
              ...anchorIn(task, { path, lines: [line, line], quote }),
              ...(side === "old" && { object: `${task.base}:${path}` }),
            },
            method: "running a reviewer on a clean control",
            expected: "No remark.",
            observed: "This remark.",
            outcome: "baseline-failed",
            links: [],
            code: [],
          }),
        );
      }),
    );
}
