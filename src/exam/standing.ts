import { type Check, isQuestion } from "../domain/check.js";
import { highestStanding } from "../domain/policy.js";
import type { Entry, Grade, Rate } from "../domain/scorecard.js";
import { type ExamCase, idOf } from "./cases/case.js";
import type { Grades } from "./grade.js";
import { rate, rateOf, share, total } from "./statistics.js";

export type Judgement = Omit<Entry, "fingerprint" | "threshold" | "grades">;

const MAX_FALSE_BLOCKS = 0.02;
const MAX_FLAGGED = 0.1;
const MIN_HITS = 2;
// With fewer faults than this behind it, a check that has not sat the whole exam is not switched off for missing them.
const MIN_FAULTS_TO_FAIL = 8;
const MIN_COMMITS_TO_FAIL = 20;
const MIN_ALARMS_TO_FAIL = 3;
const MIN_CLEAN_CASES = 5;

/**
 * The limits on false alarms hold for all checks together, so checks are admitted one at a time: first those
 * that use no model, whose standing is then the same for every model, and then the ones that find the most.
 */
export function judgeAll(evidence: ReadonlyMap<Check, Grades>, builtIn: readonly ExamCase[]): Map<Check, Judgement> {
  const hits = (grades: Grades): number => recallOf(grades).count;
  const ranked = [...evidence].sort(
    ([a, mine], [b, theirs]) => Number(!!a.ask) - Number(!!b.ask) || hits(theirs) - hits(mine),
  );
  const [showing, blocking]: [Grades[], Grades[]] = [[], []];
  const judgements = new Map<Check, Judgement>();
  for (const [check, grades] of ranked) {
    const rates = ratesOf(grades);
    const noAdvice = whyNoAdvice(check, grades, rates, showing, builtIn);
    const noBlocking = noAdvice ? undefined : whyNoBlocking(check, grades, blocking, builtIn);
    const earned = `it found ${rates.recall.count} faults, passed the critical cases, and wrongly blocked ${ratio(rates.blockedCommits)} real commits`;
    const verdict = noAdvice ?? { standing: noBlocking ? "advises" : "blocks", why: noBlocking ?? earned };
    if (!noAdvice) showing.push(grades);
    if (verdict.standing === "blocks") blocking.push(grades);
    judgements.set(check, { ...verdict, ...rates });
  }
  return judgements;
}

export function satWholeExam(grades: Grades, builtIn: readonly ExamCase[]): boolean {
  return builtIn.every(({ key }) => grades.has(key));
}

type Rates = Omit<Judgement, "standing" | "why">;

function ratesOf(grades: Grades): Rates {
  return {
    recall: recallOf(grades),
    flaggedWritten: alarms(grades, [], isRemark, ({ real }) => !real),
    flaggedCommits: alarms(grades, [], isRemark, ({ real }) => real),
    blockedCommits: alarms(grades, [], isBlock, ({ real }) => real),
  };
}

function whyNoAdvice(
  check: Check,
  grades: Grades,
  own: Rates,
  showing: Grades[],
  builtIn: readonly ExamCase[],
): Pick<Judgement, "standing" | "why"> | undefined {
  const written = alarms(grades, showing, isRemark, ({ real }) => !real);
  const commits = alarms(grades, showing, isRemark, ({ real }) => real);
  const whole = satWholeExam(grades, builtIn);
  const isOver = (flagged: Rate): boolean => share(flagged) > MAX_FLAGGED;
  const isSurelyOver = ({ count, low }: Rate): boolean => count >= MIN_ALARMS_TO_FAIL && low > MAX_FLAGGED;
  // A few cases can be over the limit by bad luck.
  const noisy = [
    ...[written].filter(whole ? isOver : isSurelyOver),
    ...[commits].filter(commits.of >= MIN_COMMITS_TO_FAIL ? isOver : isSurelyOver),
    ...bySource(grades, showing, isRemark)
      .map(([, flagged]) => flagged)
      .filter(isSurelyOver),
  ][0];
  if (noisy)
    return { standing: "off", why: `with it, ${ratio(noisy)} clean changes get a remark, and the limit is 10%` };
  // Guessing at its rate of false alarms would find at most that share of the faults.
  const { recall } = own;
  const chance = Math.max(share(own.flaggedWritten), own.flaggedCommits.low);
  const isQuiet = written.of >= MIN_CLEAN_CASES && !isOver(written);
  if (recall.count >= MIN_HITS && recall.low > chance && isQuiet) return undefined;
  // A lead looks for one kind of fault, which a part of the exam may not hold at all.
  const measured = whole || (isQuestion(check) && recall.of >= MIN_FAULTS_TO_FAIL && recall.count < MIN_HITS);
  if (measured) return { standing: "off", why: `it found ${ratio(recall)} faults, which is not clearly above chance` };
  return { standing: "unmeasured", why: "it has seen too few cases; run `review exam`" };
}

function whyNoBlocking(
  check: Check,
  grades: Grades,
  blocking: Grades[],
  builtIn: readonly ExamCase[],
): string | undefined {
  if (check.onlyAdvises) return "what it finds can be deliberate";
  if (highestStanding(check) !== "blocks") return "only correctness checks earn blocking";
  const failed = [...grades].filter(([, { critical }]) => critical === "failed").map(([key]) => idOf(key));
  if (failed.length > 0) return `it failed critical cases: ${failed.join(", ")}`;
  if (builtIn.some(({ key, critical }) => critical && !grades.get(key)?.critical)) {
    return "it has not sat every critical case; run `review exam`";
  }
  const [source, there] =
    bySource(grades, blocking, isBlock).find(([, blocked]) => blocked.low > MAX_FALSE_BLOCKS) ?? [];
  if (there)
    return `it would have blocked ${ratio(there)} commits of ${source}; mark those that deserved it with --true-catch`;
  const blocked = alarms(grades, blocking, isBlock, ({ real }) => real);
  if (blocked.high <= MAX_FALSE_BLOCKS) return undefined;
  return `${ratio(blocked)} real commits blocked does not prove a rate of 2% or less; run \`review exam --history\``;
}

const isRemark = (grade?: Grade): boolean => grade?.alarm === "remark" || grade?.alarm === "block";
const isBlock = (grade?: Grade): boolean => grade?.alarm === "block";
const ratio = ({ count, of }: Rate): string => `${count} of ${of}`;

function recallOf(grades: Grades): Rate {
  const heldOut = [...grades.values()].filter(({ fitted }) => !fitted);
  return rate(
    total(heldOut, ({ hits }) => hits),
    total(heldOut, ({ faults }) => faults),
  );
}

/** Over the clean changes that this check looked at, those where it or one of the `others` raised the alarm. */
function alarms(
  grades: Grades,
  others: readonly Grades[],
  raised: (grade?: Grade) => boolean,
  among: (grade: Grade) => boolean,
): Rate {
  const clean = [...grades].filter(
    ([, grade]) => grade.alarm && !grade.fitted && among(grade) && (!grade.partial || raised(grade)),
  );
  return rateOf(clean, ([key, grade]) => raised(grade) || others.some((theirs) => raised(theirs.get(key))));
}

/** A good record elsewhere does not excuse a bad one in the user's own repository. */
function bySource(grades: Grades, others: readonly Grades[], raised: (grade?: Grade) => boolean): [string, Rate][] {
  const sources = new Set([...grades.values()].filter(({ real }) => real).map(({ source }) => source));
  return [...sources].map((name) => [
    name,
    alarms(grades, others, raised, ({ real, source }) => real && source === name),
  ]);
}
