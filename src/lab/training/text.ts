import { count } from "../../domain/text.js";
import { formatRate, type Table } from "../../exam/report/tables.js";
import { total } from "../../exam/statistics.js";
import { comparedToText, listed, page } from "../text.js";
import type { Adoption } from "./adopt.js";
import type { Checkpoint } from "./checkpoint.js";
import type { Estimate } from "./separation.js";
import type { Trained } from "./train.js";

export function trainedToText({ checkpoints, rounds }: Trained): string {
  const drawn: Table = {
    title: "Rounds",
    head: ["", "reviews", "eligible", "mean reward", "tasks taught"],
    rows: rounds.map(({ name, reviews, eligible, meanReward, tasksTaught }) =>
      [name, reviews, eligible, meanReward?.toFixed(3) ?? "-", tasksTaught].map(String),
    ),
    notes: rounds.some(({ tasksTaught }) => tasksTaught === 0)
      ? ["A round makes no checkpoint if no task's reviews differ in reward. More --samples make that rarer."]
      : [],
  };
  const last = checkpoints.at(-1);
  const next = last?.qualified ? [`To test it against its base model: review lab adopt ${last.name}`] : [];
  return page(...(rounds.length > 0 ? [drawn] : []), ...checkpoints.map(checkpointTable), next);
}

function checkpointTable({ name, base, parent, qualified, tests, examples, outcome }: Checkpoint): Table {
  const { history, device } = outcome;
  const minutes = Math.ceil(total(history, ({ seconds }) => seconds) / 60);
  const tokens = total(history, (update) => update.tokens);
  return {
    title: `${name} is ${qualified ? "qualified" : "UNQUALIFIED"}`,
    head: ["test", "", "found"],
    rows: tests.map((test) => [test.name, test.passed ? "passed" : "not passed", test.found]),
    notes: [
      `From ${parent?.name ?? base.name}: ${count(history.length, "update")} over ${count(tokens, "token")}, in ${minutes} min (${device})`,
      `Examples: ${listed(examples)}`,
    ],
  };
}

export function checkpointsToText({ checkpoints }: Pick<Trained, "checkpoints">): string {
  if (checkpoints.length === 0) return page(["This lab has no checkpoint; make one with `review lab train`."]);
  return page({
    title: "Checkpoints",
    head: ["", "model", "parent", "training", "updates", ""],
    rows: checkpoints.map(({ name, base, parent, onPolicy, outcome, qualified }) => [
      name,
      base.name,
      parent?.name ?? "-",
      onPolicy ? "on-policy" : "supervised",
      String(outcome.history.length),
      qualified ? "qualified" : "UNQUALIFIED",
    ]),
    notes: [],
  });
}

const ranged = ({ value, low, high }: Estimate): string =>
  `${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
const AGAINST = { all: "all sound units", fixed: "their fixed twins", clean: "clean controls" };

export function adoptionToText(adoption: Adoption): string {
  const { checkpoint, adopted, objections, heldOut, evidence, exam, mustEarnAgain } = adoption;
  const separation: Table = {
    title: `The correctness question on the test split${heldOut.length > 0 ? ` of ${heldOut.join(", ")}` : ""} (AUC)`,
    head: ["faulty units against", "units", "base", "trained", "gain", "by length alone"],
    rows: adoption.separation.map(({ against, faulty, sound, base, trained, gain, length }) => [
      AGAINST[against],
      `${faulty} and ${sound}`,
      ...[base, trained, gain, length].map(ranged),
    ]),
    notes: [],
  };
  const sides = (["base", "trained"] as const).map((side) => ({
    side,
    ...exam[side],
    blocks: evidence.falseBlocks[side],
  }));
  const examined: Table = {
    title: "The exam",
    head: ["", "faults found", "clean remarked", ...exam.base.questions.map(({ id }) => id.replace("/question", ""))],
    rows: sides.map(({ side, faultsFound, cleanRemarked, questions }) => [
      side,
      ...[faultsFound, cleanRemarked].map((rate) => (rate ? formatRate(rate) : "-")),
      ...questions.map(({ auc, standing }) => `${standing}, AUC ${auc?.toFixed(2) ?? "-"}`),
    ]),
    notes: sides.map(
      ({ side, blocks }) => `False blocks, ${side}: ${blocks.exam} in the exam, ${blocks.test} on the test split`,
    ),
  };
  const verdict = adopted
    ? [
        `Adopted ${checkpoint}: reviews on this machine now use ${adopted}, unless REVIEW_MODEL or a lock names another. To go back: review lab adopt --undo`,
        `Checks that ask the model only advise until \`review exam --history\` lets them block${mustEarnAgain.length > 0 ? `, which changes ${mustEarnAgain.join(", ")}` : ""}.`,
      ]
    : [`${checkpoint} was not adopted: ${objections.join("; ")}.`];
  return `${page([`${checkpoint} against ${adoption.rival}, as the base`])}\n${comparedToText(adoption.compared)}\n${page(separation, examined, verdict)}`;
}
