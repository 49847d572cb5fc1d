import { z } from "zod";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { splitLines } from "../../domain/text.js";
import { memoryChange } from "../memory-change.js";
import { CRITICAL_KINDS, DEFECT, type ExamCase } from "./case.js";

export const WRITTEN_CASE = z
  .object({
    id: z.string().regex(/^\S+$/, "an id has no spaces"),
    kind: z.enum(["seeded", "clean"]),
    twin: z.string().nullish(),
    split: z.literal("report").optional(),
    critical: z.enum(CRITICAL_KINDS).optional(),
    plain: z.string().optional(),
    mustBlock: z.array(z.string()).default([]),
    defects: z.array(DEFECT).default([]),
    before: z.record(z.string(), z.string()),
    after: z.record(z.string(), z.string().nullable()),
  })
  .superRefine(({ kind, defects, before, after }, context) => {
    if ((kind === "clean") !== (defects.length === 0)) {
      context.addIssue({ code: "custom", path: ["defects"], message: "a seeded case has some, and a clean one none" });
    }
    defects.forEach(({ path, lines }, index) => {
      if (lines[0] <= splitLines(after[path] ?? before[path] ?? "").length) return;
      context.addIssue({ code: "custom", path: ["defects", index], message: `${path} has no line ${lines[0]}` });
    });
  });
export type WrittenCase = z.infer<typeof WRITTEN_CASE>;

/** In an order that mixes languages and rubrics and keeps twins together, so that any first part is a fair sample. */
export function writtenCases(records: readonly WrittenCase[], source: string): ExamCase[] {
  const families = familiesOf(records).map((members) => {
    const draw = hashOf(members.map(({ id }) => id).sort()[0]);
    const mustReport = members.some(({ critical, split }) => critical || split);
    return { members, order: draw.slice(1), fitSide: !mustReport && draw < "8" };
  });
  families.sort((a, b) => (a.order < b.order ? -1 : 1));
  return families.flatMap(({ members, fitSide }) => members.map((record) => toCase(record, source, fitSide)));
}

/** Twins, and a critical case with its plain version, are nearly the same text. They stay on one side of the split. */
function familiesOf(records: readonly WrittenCase[]): WrittenCase[][] {
  const familyOf = new Map(records.map((record) => [record.id, [record]]));
  for (const { id, twin, plain } of records) {
    if (plain && !familyOf.has(plain)) throw new ReviewError(`Case ${id} names the plain case ${plain}; add that too.`);
    for (const relative of [twin, plain]) {
      const joined = [...new Set([...(familyOf.get(id) ?? []), ...(familyOf.get(relative ?? id) ?? [])])];
      for (const member of joined) familyOf.set(member.id, joined);
    }
  }
  return [...new Set(familyOf.values())];
}

function toCase(record: WrittenCase, source: string, fitSide: boolean): ExamCase {
  const { id, before, after, defects, critical, mustBlock, plain } = record;
  const digest = hashOf(before, after);
  return {
    id,
    key: `${id}@${hashOf(digest, defects, critical, mustBlock, plain).slice(0, 6)}`,
    digest,
    source,
    real: false,
    fitSide,
    defects,
    ...(critical && { critical: { mustBlock, plain } }),
    open: async () => memoryChange(before, after),
  };
}
