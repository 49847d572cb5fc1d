import { existsSync } from "node:fs";
import { join } from "node:path";
import { unescape as decodeUri } from "node:querystring";
import { z } from "zod";
import type { Change } from "../../domain/change.js";
import { ReviewError } from "../../domain/errors.js";
import { hashOf } from "../../domain/hash.js";
import { splitLines } from "../../domain/text.js";
import { spotKey, spotsOf } from "../../exam/spots.js";
import { NOT_REVIEWED } from "../../report/sarif.js";
import { unique } from "../lists.js";
import { parseRow, readText } from "../rows.js";
import type { Task } from "../tasks/task.js";
import type { Harness } from "./harness.js";
import { ended, failed, type Remark, type Review } from "./saved.js";

const REGION = z.object({ startLine: z.int().optional(), endLine: z.int().optional() });
const LOCATION = z.object({
  physicalLocation: z
    .object({
      artifactLocation: z.object({ uri: z.string().optional(), index: z.int().optional() }).optional(),
      region: REGION.optional(),
    })
    .optional(),
});
const REPLACEMENT = z.object({
  deletedRegion: z.object({
    startLine: z.int().optional(),
    startColumn: z.int().optional(),
    endColumn: z.int().optional(),
  }),
  insertedContent: z.object({ text: z.string().optional() }).optional(),
});
const RESULT = z.object({
  ruleId: z.string().default("unknown"),
  kind: z.string().default("fail"),
  level: z.string().default("warning"),
  message: z.object({ text: z.string().optional(), markdown: z.string().optional(), id: z.string().optional() }),
  locations: z.array(LOCATION).default([]),
  suppressions: z.array(z.object({ status: z.string().default("accepted") })).nullish(),
  fixes: z.array(z.object({ artifactChanges: z.array(z.object({ replacements: z.array(REPLACEMENT) })) })).default([]),
});
const LOG = z.object({
  runs: z.array(
    z.object({
      tool: z.object({ driver: z.object({ name: z.string(), version: z.string().optional() }) }),
      invocations: z.array(z.object({ executionSuccessful: z.boolean() })).default([]),
      artifacts: z.array(z.object({ location: z.object({ uri: z.string().optional() }).optional() })).default([]),
      results: z.array(RESULT).nullish(),
    }),
  ),
});
type ToolRun = z.infer<typeof LOG>["runs"][number];
type Result = z.infer<typeof RESULT>;

const NO_FINDING = ["pass", "notApplicable", "informational"];

/** Another tool's saved reviews, one `TASK.sarif` each. All are read first, so a bad file spoils no run. */
export function sarifHarness(folder: string, tasks: readonly Task[]): Harness {
  const logs = new Map<string, ToolRun[]>();
  for (const { id } of tasks) {
    const file = join(folder, `${id}.sarif`);
    if (existsSync(file)) logs.set(id, parseRow(readText(file), file, LOG).runs);
  }
  if (logs.size === 0)
    throw new ReviewError(
      `${folder} has no file such as ${tasks[0]?.id}.sarif; save the tool's output for each task there.`,
    );
  const drivers = [...logs.values()].flat().map(({ tool }) => tool.driver);
  const names = unique(drivers.map(({ name }) => name)).sort();
  return {
    identity: {
      name: names.join(", ") || "SARIF",
      fingerprint: hashOf(names, unique(drivers.map(({ version }) => version)).sort()),
    },
    review: async (examCase) => reviewOf(logs.get(examCase.id), await examCase.open()),
  };
}

async function reviewOf(runs: readonly ToolRun[] | undefined, change: Change): Promise<Review> {
  if (!runs) return failed("there is no SARIF file for it");
  // In SARIF, no list of results means that the tool did not get that far.
  if (!runs.some(({ results }) => results)) return failed("the tool gave no results");
  const gaps = runs.some(({ invocations }) => invocations.some((call) => !call.executionSuccessful))
    ? ["the tool says that it did not finish"]
    : [];
  const remarks: Remark[] = [];
  for (const run of runs) {
    for (const result of run.results ?? []) {
      if (NO_FINDING.includes(result.kind) || result.suppressions?.some(({ status }) => status === "accepted"))
        continue;
      if (result.ruleId === NOT_REVIEWED) gaps.push(result.message.text ?? NOT_REVIEWED);
      else remarks.push(...(await remarkOf(result, run, change)));
    }
  }
  return ended(remarks, gaps);
}

/** None for a result away from the change: a tool that reads whole files also reports on old code. */
async function remarkOf(result: Result, { artifacts }: ToolRun, change: Change): Promise<Remark[]> {
  const { artifactLocation, region } = result.locations[0]?.physicalLocation ?? {};
  const uri = decodeUri(
    artifactLocation?.uri ?? artifacts[artifactLocation?.index ?? -1]?.location?.uri ?? "",
  ).replaceAll("\\", "/");
  const [diff] = change.files
    .filter(({ path }) => `/${uri}`.endsWith(`/${path}`))
    .sort((a, b) => b.path.length - a.path.length);
  const first = region?.startLine ?? diff?.added[0] ?? 1;
  const last = region?.endLine ?? first;
  const line = diff?.added.find((added) => added >= first && added <= last) ?? first;
  if (!diff?.added.some((added) => Math.abs(added - line) <= 1)) return [];
  const { path } = diff;
  const text = splitLines((await change.after.read([path])).get(path) ?? "")[line - 1] ?? "";
  const place = { side: "new", line, quote: text.trim() } as const;
  const spot = (await spotsOf([{ path, place }], change))[spotKey({ path, place })] ?? { line, around: "" };
  const { text: plain, markdown, id } = result.message;
  return [
    {
      id: hashOf(path, result.ruleId, place.quote).slice(0, 10),
      check: result.ruleId,
      rubric: "correctness",
      priority: result.level === "error" || result.level === "warning" ? "important" : "minor",
      blocking: result.level === "error",
      path,
      ...place,
      endLine: line,
      frame: [],
      messages: [plain ?? markdown ?? id ?? ""],
      evidence: [],
      verifiedBy: null,
      suggestion: suggestionOf(result, line, text),
      symbol: "",
      spot,
    },
  ];
}

/** The line as the tool's first fix would leave it. */
function suggestionOf({ fixes }: Result, line: number, text: string): string | null {
  const replacement = fixes[0]?.artifactChanges[0]?.replacements.find(
    ({ deletedRegion }) => deletedRegion.startLine === line,
  );
  if (!replacement) return null;
  const { startColumn = 1, endColumn = text.length + 1 } = replacement.deletedRegion;
  return text.slice(0, startColumn - 1) + (replacement.insertedContent?.text ?? "") + text.slice(endColumn - 1);
}
