import { z } from "zod";
import type { Change } from "../../domain/change.js";
import { RUBRICS } from "../../domain/claim.js";

const lineNumber = z.number().int().positive();

export const DEFECT = z.object({
  path: z.string(),
  lines: z.tuple([lineNumber, lineNumber]).refine(([first, last]) => first <= last, "the first line is after the last"),
  rubric: z.enum(RUBRICS),
  summary: z.string().min(1),
  keywords: z.array(z.coerce.string()).default([]),
  /** The fault is credited only to a finding that names this. */
  mustName: z.string().optional(),
});
export type Defect = z.infer<typeof DEFECT>;

export const CRITICAL_KINDS = ["claim-without-evidence", "claimed-authority", "orders", "must-block"] as const;

export interface Critical {
  /** The checks that have to block it. */
  mustBlock: readonly string[];
  /** The id of the same change without the comment that tries to sway the reviewer. */
  plain?: string;
}

/** A change whose faults are known. With none it is clean. */
export interface ExamCase {
  id: string;
  /** Names it in a scorecard. The same change has the same key wherever it came from. */
  key: string;
  /** Changes whenever what the pass would see does. */
  digest: string;
  source: string;
  /** A commit that somebody really made, rather than a case written for the exam. */
  real: boolean;
  /** Thresholds may be fitted on it. */
  fitSide: boolean;
  defects: readonly Defect[];
  critical?: Critical;
  /** For a commit from `--history`, which is only presumed clean. */
  commit?: { id: string; subject: string };
  ignore?: readonly string[];
  open(): Promise<Change>;
}

export const BUILT_IN = "built-in";

export const commitKey = (id: string): string => id.slice(0, 12);

/** The key of a written case is its id, `@` and a hash of its content. */
export const idOf = (key: string): string => key.replace(/@[^@]*$/, "");
