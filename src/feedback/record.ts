import { z } from "zod";
import { PRIORITIES, RUBRICS } from "../domain/claim.js";
import type { Finding } from "../domain/report.js";

const OBJECT_ID = z.string().regex(/^[0-9a-f]{40,64}$/);
const SIDE = z.enum(["old", "new"]);

export const FINDING = z.looseObject({
  id: z.string().regex(/^[0-9a-f]+$/),
  // It is repeated in a line of configuration, so a record from a clone must not be able to add to that.
  check: z.string().regex(/^[\w./-]+$/),
  path: z.string(),
  quote: z.string(),
  messages: z.array(z.string()),
  rubric: z.enum(RUBRICS),
  priority: z.enum(PRIORITIES),
  blocking: z.boolean(),
  side: SIDE,
  line: z.int(),
  endLine: z.int(),
  frame: z.array(z.object({ line: z.int(), text: z.string() })),
  evidence: z.array(z.object({ path: z.string(), line: z.int(), quote: z.string() })),
  verifiedBy: z.enum(["model", "code"]).nullable(),
  suggestion: z.string().nullable(),
}) satisfies z.ZodType<Finding>;

/** Where a finding was made. Git prunes a blob that was never committed, and a teammate's clone never had it. */
export const ANCHOR = z.object({
  /** What was reviewed, such as `staged` or `push`. */
  selection: z.string(),
  /** The commit that the change started from. It is a tree before a first commit, and can be for a patch. */
  base: OBJECT_ID.nullable(),
  /** Null for a change that was not yet committed. */
  head: OBJECT_ID.nullable(),
  oldPath: z.string(),
  /** Null where the file did not exist on that side. */
  oldBlob: OBJECT_ID.nullable(),
  path: z.string(),
  blob: OBJECT_ID.nullable(),
  side: SIDE,
  line: z.int(),
  /** As the report had it, so a credential is redacted. */
  quote: z.string(),
});
export type Anchor = z.infer<typeof ANCHOR>;

export const RECORD = z.object({
  version: z.literal(1),
  verdict: z.enum(["accepted", "dismissed"]),
  reason: z.string().nullable(),
  finding: FINDING,
  anchor: ANCHOR,
  at: z.iso.datetime(),
});

/** What someone said of one finding. */
export type FeedbackRecord = Omit<z.infer<typeof RECORD>, "finding"> & { finding: Finding };

/** Undefined for text that is damaged, or that a later version wrote. */
export function parsed<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}
