import { type CheckInfo, covers } from "../domain/check.js";
import type { Claim } from "../domain/claim.js";
import { hashOf } from "../domain/hash.js";
import { type Observation, scoreOf } from "../domain/observation.js";
import { type Policy, policyOf } from "../domain/policy.js";
import type { Finding, Withheld } from "../domain/report.js";
import type { NotReviewed } from "../domain/unit.js";
import { bySeverity, cluster } from "./cluster.js";
import { hedgeTest } from "./hedges.js";
import { evidenceObjection, groundingObjection } from "./objections.js";

export interface Decision {
  findings: Finding[];
  withheld: Withheld[];
  notReviewed: NotReviewed[];
}

const MAX_UNMEASURED_FINDINGS = 3;
export const OVER_THE_CAP = `an unmeasured check shows at most ${MAX_UNMEASURED_FINDINGS} findings`;
const ID_LENGTH = 10;

/** A pure function of what was observed and the policy, so it can be replayed without the model. */
export function decide(observations: readonly Observation[], checks: readonly CheckInfo[], policy: Policy): Decision {
  const isHedged = hedgeTest(policy.extraHedges);
  const upheld: Finding[] = [];
  const withheld: Withheld[] = [];
  for (const observation of observations) {
    for (const claim of observation.claims) {
      const { standing, threshold } = policyOf(policy, claim.check, claim.path);
      const tooWeak = scoreOf(claim, observation) <= threshold;
      const finding = toFinding(claim, observation, claim.support.by === "model" && isHedged(claim.message));
      const objection = groundingObjection(claim) ?? evidenceObjection(claim);
      if (objection) withheld.push({ ...finding, verifiedBy: null, reason: objection });
      else if (standing === "off") withheld.push({ ...finding, reason: "its check is off" });
      else if (tooWeak) withheld.push({ ...finding, reason: "the model's yes was below the check's threshold" });
      else upheld.push({ ...finding, blocking: standing === "blocks" && finding.priority !== "minor" });
    }
  }
  const { shown, surplus } = capUnmeasured(upheld, policy);
  return {
    findings: cluster(shown),
    withheld: [...withheld, ...surplus],
    notReviewed: observations.flatMap((observation) => gapIn(observation, checks, policy)),
  };
}

function toFinding(claim: Claim, { region }: Observation, hedged: boolean): Finding {
  const { rubric, check, path, symbol, message, evidence, frame, support } = claim;
  const { side, line, quote } = claim.place ?? { side: "new", line: region.line, quote: "" };
  return {
    id: hashOf(path, symbol, rubric, quote).slice(0, ID_LENGTH),
    rubric,
    check,
    priority: hedged ? "minor" : claim.priority,
    blocking: false,
    path,
    side,
    line,
    endLine: line,
    quote,
    frame,
    messages: [message],
    evidence,
    verifiedBy: support.by,
    suggestion: claim.suggestion ?? null,
  };
}

/** The cap counts lines, so a second phrasing of a finding that is shown is never the one to go. */
function capUnmeasured(findings: readonly Finding[], policy: Policy): { shown: Finding[]; surplus: Withheld[] } {
  const lines = new Map<string, Set<string>>();
  const shown: Finding[] = [];
  const surplus: Withheld[] = [];
  for (const finding of findings.toSorted(bySeverity)) {
    const seen = lines.get(finding.check) ?? new Set<string>();
    const line = `${finding.side}:${finding.line}:${finding.path}`;
    const capped =
      policyOf(policy, finding.check, finding.path).standing === "unmeasured" && seen.size >= MAX_UNMEASURED_FINDINGS;
    if (capped && !seen.has(line)) {
      surplus.push({ ...finding, reason: OVER_THE_CAP });
    } else {
      lines.set(finding.check, seen.add(line));
      shown.push(finding);
    }
  }
  return { shown, surplus };
}

/** A unit counts as reviewed only if its checks finished and an active correctness check covers its language and path. */
function gapIn(
  { region, language, unfinished, onlyMoved }: Observation,
  checks: readonly CheckInfo[],
  policy: Policy,
): NotReviewed[] {
  const isActive = ({ id }: CheckInfo): boolean => policyOf(policy, id, region.path).standing !== "off";
  const covered = checks.some(
    (check) =>
      check.rubric === "correctness" && !check.narrow && isActive(check) && covers(check, language, region.path),
  );
  const reason = covered || onlyMoved ? unfinished?.reason : "no active correctness check covers it";
  return reason ? [{ ...region, reason }] : [];
}
