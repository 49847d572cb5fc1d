import { parse } from "yaml";
import { z } from "zod";
import { packageFile } from "../../domain/package-file.js";
import { readText } from "../rows.js";
import type { Answer, Judged, Verdict } from "./judge.js";

const KINDS = ["diagnosis", "inadequate", "opposing", "wrong"] as const;
export type Kind = (typeof KINDS)[number];

const CONTROLS = z.array(
  z.object({
    summary: z.string(),
    keywords: z.array(z.string()).default([]),
    rejected: z.string(),
    accepted: z.string(),
    findings: z.array(
      z.object({ is: z.enum(KINDS), says: z.string(), suggestion: z.string().nullable().default(null) }),
    ),
  }),
);

export function kindOf({ opposes, diagnoses }: Verdict): Kind {
  if (opposes) return "opposing";
  if (diagnoses.length === 0) return "wrong";
  return diagnoses.some(({ remedy }) => remedy === "inadequate") ? "inadequate" : "diagnosis";
}

/** Written findings whose verdict is known. All are on the right line, so only their words can tell them apart. */
export function judgeControls(): { remark: Judged; answer: Answer; kind: Kind }[] {
  return CONTROLS.parse(parse(readText(packageFile("exam/judge-controls.yaml")))).flatMap(
    ({ findings, rejected: quote, accepted, ...said }) => {
      const at = { path: "code", line: 1, quote };
      const fault = {
        id: "fault",
        ...said,
        places: [{ ...at, lines: [1, 1] as [number, number] }],
        rejected: [quote],
        accepted: [accepted],
      };
      return findings.map(({ is: kind, says, suggestion }) => ({
        remark: {
          ...at,
          side: "new" as const,
          symbol: "",
          messages: [says],
          evidence: [],
          suggestion,
          spot: { line: 1, around: quote },
        },
        answer: { faults: [fault], removed: [] },
        kind,
      }));
    },
  );
}
