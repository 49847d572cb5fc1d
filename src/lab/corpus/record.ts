import { z } from "zod";
import { RUBRICS, type RubricName } from "../../domain/claim.js";
import { hashOf } from "../../domain/hash.js";
import { tokensOf } from "../tokens.js";

export const SPLITS = ["train", "dev", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** What training may use a claim as. Only the train split may be trained on at all. */
const ROLES = {
  confirmed: "good example",
  untouched: "silence",
  refuted: "negative control",
  "baseline-failed": "negative control",
  unconfirmed: "none",
} as const;
export type Outcome = keyof typeof ROLES;
export const OUTCOME = z.enum(Object.keys(ROLES) as [Outcome]);

const ANCHOR = z.object({
  repository: z.string(),
  /** The two versions of the change, where they are commits. */
  base: z.string().nullable(),
  head: z.string().nullable(),
  path: z.string(),
  /** What `git cat-file` takes to give the file: `COMMIT:PATH` or a blob id. */
  object: z.string(),
  line: z.int(),
  quote: z.string(),
});
export type Anchor = z.infer<typeof ANCHOR>;

export const CLAIM_RECORD = z.object({
  id: z.string(),
  text: z.string(),
  provenance: z.object({ kind: z.string(), source: z.string() }),
  rubric: z.enum(RUBRICS).default("correctness"),
  task: z.string().nullable(),
  anchor: ANCHOR.nullable(),
  method: z.string(),
  expected: z.string(),
  observed: z.string(),
  outcome: OUTCOME,
  role: z.enum(["good example", "silence", "negative control", "none"]),
  state: z.enum(["admitted", "quarantined", "excluded"]),
  /** Why it is not admitted. */
  reason: z.string().nullable(),
  /** Given once. A record that is withdrawn keeps it, so that its kin cannot land on another side. */
  split: z.enum(SPLITS).nullable(),
  /** Records that share one of these are about the same thing. */
  links: z.array(z.string()),
  /** For telling near-duplicates. */
  code: z.array(z.string()),
});
export type ClaimRecord = z.infer<typeof CLAIM_RECORD>;

type Draft = Omit<ClaimRecord, "id" | "role" | "state" | "reason" | "split" | "rubric"> & { rubric?: RubricName };

const MIN_TELLING_TOKENS = 6;

export function roleOf({ outcome, state }: Pick<ClaimRecord, "outcome" | "state">): ClaimRecord["role"] {
  return state === "admitted" ? ROLES[outcome] : "none";
}

/** `doubt` says why it could not be confirmed, and quarantines it. */
export function toRecord(draft: Draft, doubt?: string): ClaimRecord {
  const { text, provenance, anchor, task, code } = draft;
  const links = [...draft.links, ...(task ? [task] : []), ...(anchor?.head ? [anchor.head] : []), ...lineLink(anchor)];
  const id = hashOf(text, provenance.kind, anchor, links, code, draft.outcome).slice(0, 12);
  const record: ClaimRecord = {
    id,
    rubric: "correctness",
    ...draft,
    links,
    role: ROLES[draft.outcome],
    state: "admitted",
    reason: null,
    split: null,
  };
  return doubt ? setAside(record, "quarantined", doubt) : record;
}

export function setAside(record: ClaimRecord, state: "quarantined" | "excluded", reason: string): ClaimRecord {
  return { ...record, state, reason, role: "none" };
}

/** Joins a finding on staged text with the commit that later held the line. A short line would join strangers. */
function lineLink(anchor: Anchor | null): string[] {
  const tokens = tokensOf(anchor?.quote ?? "");
  return tokens.length >= MIN_TELLING_TOKENS ? [`line ${hashOf(anchor?.path, tokens).slice(0, 12)}`] : [];
}
