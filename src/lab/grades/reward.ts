import { total } from "../../exam/statistics.js";
import type { Ending } from "../runs/saved.js";
import type { Verdict } from "./judge.js";
import type { RewardPolicy } from "./policy.js";

/**
 * The reference score of one review, from -1 to 1. It is null for silence on a clean control that was not fully
 * reviewed, which proves nothing. A fault is paid for once, and offering several remedies is paid as the worst.
 */
export function rewardOf(
  policy: RewardPolicy,
  faults: readonly string[],
  ending: Ending,
  verdicts: readonly Verdict[],
): number | null {
  if (faults.length === 0) {
    if (verdicts.length === 0) return ending === "empty" ? 0 : null;
    return Math.max(
      -1,
      total(verdicts, ({ opposes }) => (opposes ? Math.min(policy.opposing, policy.falseAlarm) : policy.falseAlarm)),
    );
  }
  const credit = total(faults, (fault) => {
    const diagnoses = diagnosesOf(fault, verdicts);
    if (diagnoses.length === 0) return 0;
    return diagnoses.some(({ remedy }) => remedy === "inadequate") ? policy.inadequateRemedy : policy.diagnosis;
  });
  const penalty = total(verdicts, ({ opposes, diagnoses }) =>
    opposes ? policy.opposing : diagnoses.length === 0 ? policy.unmatched : 0,
  );
  return Math.max(-1, (credit + penalty) / faults.length);
}

/** A finding that opposes the accepted behaviour diagnoses nothing, wherever it points. */
export function diagnosesOf(fault: string, verdicts: readonly Verdict[]): Verdict["diagnoses"] {
  return verdicts.flatMap(({ opposes, diagnoses }) =>
    opposes ? [] : diagnoses.filter((diagnosis) => diagnosis.fault === fault),
  );
}
