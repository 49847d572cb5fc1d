import { z } from "zod";
import { hashOfSource } from "../../checks/fingerprint.js";
import { hashOf } from "../../domain/hash.js";
import type { Defect } from "../../exam/cases/case.js";
import { isAt, isHit } from "../../exam/match.js";
import { spotKey } from "../../exam/spots.js";
import type { Remark } from "../runs/saved.js";
import type { Fault, Reference } from "../tasks/task.js";
import { gained, holds, tokensIn, tokensOf } from "../tokens.js";

/** What a judge makes of one finding. No policy is in it. */
export const VERDICT = z.object({
  diagnoses: z.array(z.object({ fault: z.string(), remedy: z.enum(["none", "adequate", "inadequate"]) })),
  opposes: z.boolean(),
});
export type Verdict = z.infer<typeof VERDICT>;

/** The parts of a finding and of a reference that a judge sees. It never learns who reviewed. */
export type Judged = Pick<
  Remark,
  "path" | "side" | "line" | "quote" | "symbol" | "messages" | "evidence" | "suggestion" | "spot"
>;
export type KnownFault = Pick<Fault, "id" | "places" | "summary" | "keywords" | "rejected" | "accepted">;
export type Answer = Pick<Reference, "removed"> & { faults: readonly KnownFault[] };

export interface Judge {
  name: string;
  /** Changes whenever its verdicts could. */
  fingerprint: string;
  /** With `isRepeat` the same things are put in another order, which must not matter. */
  verdictOn(remark: Judged, answer: Answer, isRepeat?: boolean): Promise<Verdict>;
}

// The more words a summary has, the likelier a rambling finding is to share two, so only its opening counts.
const OPENING = /^.{60,}?[.!?](?=\s)/;

const defectsOf = ({ places, summary, keywords }: KnownFault): Defect[] =>
  places.map(({ path, lines }) => ({
    path,
    lines,
    rubric: "correctness",
    summary: OPENING.exec(summary)?.[0] ?? summary,
    keywords,
  }));

export const faultsAt = (remark: Judged, { faults }: Answer): KnownFault[] =>
  faults.filter((fault) => defectsOf(fault).some((defect) => isAt(remark, remark.spot, defect)));

/** Place and reason as the exam matches them. Only a suggestion in code can be inadequate or opposing. */
export const MECHANICAL_JUDGE: Judge = {
  name: "mechanical",
  fingerprint: hashOf(["src/lab/grades/judge.ts", "src/lab/tokens.ts", "src/exam/match.ts"].map(hashOfSource)),
  async verdictOn(remark, answer) {
    const claims = remark.messages.map((message) => ({ ...remark, place: remark, message }));
    const spots = { [spotKey({ path: remark.path, place: remark })]: remark.spot };
    const here = faultsAt(remark, answer);
    const found = here.filter((fault) =>
      defectsOf(fault).some((defect) => claims.some((claim) => isHit(claim, defect, spots))),
    );
    const remedies = here.map((fault) => remedyOf(remark, fault));
    return {
      diagnoses: found.map((fault) => ({ fault: fault.id, remedy: remedyOf(remark, fault) })),
      opposes:
        here.length > 0
          ? !remedies.includes("adequate") && here.some((fault) => runsAgainst(remark, fault))
          : undoes(remark, answer),
    };
  },
};

interface Edit {
  comes: string[];
  goes: string[];
}

function editOf(before: readonly string[], after: readonly string[]): Edit {
  const [old, now] = [tokensIn(before), tokensIn(after)];
  return { comes: gained(old, now), goes: gained(now, old) };
}

/** Adequate if it reads as the accepted code does, or makes every edit that the team made. */
function remedyOf(
  { quote, suggestion }: Judged,
  { rejected, accepted }: KnownFault,
): Verdict["diagnoses"][number]["remedy"] {
  if (suggestion === null) return "none";
  const offered = suggestion.split("\n");
  const [mine, theirs] = [editOf([quote], offered), editOf(rejected, accepted)];
  const covers = (part: keyof Edit): boolean => theirs[part].every((token) => mine[part].includes(token));
  const isSameEdit = theirs.comes.length + theirs.goes.length > 0 && covers("comes") && covers("goes");
  const readsAlike = holds(tokensIn(accepted), tokensIn(offered)) && !holds(tokensIn(rejected), tokensIn(offered));
  return isSameEdit || (readsAlike && !holds(tokensOf(quote), tokensIn(offered))) ? "adequate" : "inadequate";
}

/** It takes out what the team put in, or adds more of what they took out, and does nothing that they did. */
function runsAgainst({ quote, suggestion }: Judged, { rejected, accepted }: KnownFault): boolean {
  if (suggestion === null) return false;
  const [mine, theirs] = [editOf([quote], suggestion.split("\n")), editOf(rejected, accepted)];
  const share = (one: string[], other: string[]): boolean =>
    one.some((token) => /[^(){}[\].:]/.test(token) && other.includes(token));
  return (
    (share(mine.goes, theirs.comes) || share(mine.comes, theirs.goes)) &&
    !share(mine.comes, theirs.comes) &&
    !share(mine.goes, theirs.goes)
  );
}

/** It puts back a line that the change replaced, where the team kept the change. */
function undoes({ quote, side, suggestion }: Judged, { removed }: Answer): boolean {
  const offered = tokensIn(suggestion?.split("\n") ?? []).join(" ");
  if (!offered || (side === "new" && offered === tokensOf(quote).join(" "))) return false;
  return removed.some((line) => tokensOf(line).join(" ") === offered);
}
