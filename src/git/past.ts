import parseDiff from "parse-diff";
import { MAX_FILE_BYTES } from "../domain/change.js";
import { FILE_START } from "./diff-output.js";
import type { Git } from "./run.js";

export interface PastFile {
  path: string;
  oldPath: string;
  /** `OLD..NEW`, which names its patch. */
  blobs: string;
  /** Added and removed together. Zero for a binary file. */
  changedLines: number;
}

export interface Commit {
  id: string;
  /** Undefined for a first commit, and at the edge of a shallow clone. */
  base?: string;
  isMerge: boolean;
  /** When it was committed, in ISO form. */
  at: string;
  subject: string;
  body: string;
  files: PastFile[];
}

export interface Hunk {
  /** The first line on each side. Where a side has none, the line that they would follow. */
  oldLine: number;
  newLine: number;
  removed: string[];
  added: string[];
}

// Plumbing, so that none of the user's settings for `log` or `diff` changes the output.
const DIFF_TREE = ["diff-tree", "--stdin", "-r", "--find-renames", "-l200"];
const CONFIG = { "core.bigFileThreshold": String(MAX_FILE_BYTES) };

/** A commit, or one with the base that stands in for its parent. */
type Span = Pick<Commit, "id" | "base">;
const inputFor = (spans: readonly Span[]): string =>
  spans.map(({ id, base }) => `${id}${base ? ` ${base}` : ""}\n`).join("");

// ID\0PARENTS\0TIME\0MESSAGE\0 \n:100644 100644 OLD NEW M\0path\0 :... R90\0old\0new\0 1\t2\tpath\0 1\t2\t\0old\0new\0
export async function readCommits(git: Git, spans: readonly Span[]): Promise<Commit[]> {
  if (spans.length === 0) return [];
  const flags = ["--always", "-z", "--raw", "--no-abbrev", "--numstat", "--encoding=UTF-8"];
  const format = "--format=%H%x00%P%x00%cI%x00%B";
  const fields = (await git.text([...DIFF_TREE, ...flags, format], { input: inputFor(spans), config: CONFIG })).split(
    "\0",
  );
  const commits: Commit[] = [];
  let counted = 0;
  for (let next = 0; next < fields.length; ) {
    const take = (): string => fields[next++] ?? "";
    const field = take().replace(/^\n/, "");
    const files = commits.at(-1)?.files ?? [];
    if (field.startsWith(":")) {
      const [, , oldBlob, blob, status = ""] = field.split(" ");
      const oldPath = take();
      files.push({
        oldPath,
        path: status.startsWith("R") ? take() : oldPath,
        blobs: `${oldBlob}..${blob}`,
        changedLines: 0,
      });
    } else if (field.includes("\t")) {
      const [added, removed] = field.split("\t");
      const file = files[counted++];
      if (file) file.changedLines = Number(added) + Number(removed) || 0;
      if (file?.path !== file?.oldPath) next += 2;
    } else if (field) {
      const [parents, at, [subject = "", ...body]] = [take().split(" "), take(), take().split(/\r?\n/)];
      const message = { subject, body: body.join("\n").trim() };
      commits.push({
        id: field,
        base: parents[0] || undefined,
        isMerge: parents.length > 1,
        at,
        ...message,
        files: [],
      });
      counted = 0;
    }
  }
  return commits;
}

/** The hunks of the wanted files of some commits, by `blobs`. */
export async function readHunks(
  git: Git,
  spans: readonly Span[],
  wanted: ReadonlySet<string>,
): Promise<Map<string, Hunk[]>> {
  const hunks = new Map<string, Hunk[]>();
  if (spans.length === 0) return hunks;
  const flags = ["--no-commit-id", "--patch", "--unified=0", "--full-index", "--ignore-cr-at-eol"];
  const output = await git.text([...DIFF_TREE, ...flags], { input: inputFor(spans), config: CONFIG });
  for (const part of `\n${output}`.split(FILE_START)) {
    const blobs = /^index (\w+\.\.\w+)/m.exec(part)?.[1];
    if (!blobs || !wanted.has(blobs)) continue;
    const chunks = parseDiff(`diff --git ${part}`)[0]?.chunks ?? [];
    hunks.set(
      blobs,
      chunks.map(({ oldStart, newStart, changes }) => {
        const signed = (sign: string): string[] =>
          changes.flatMap(({ content }) =>
            content.startsWith(sign) ? content.slice(1).replace(/^\ufeff|\r$/g, "") : [],
          );
        return { oldLine: oldStart, newLine: newStart, removed: signed("-"), added: signed("+") };
      }),
    );
  }
  return hunks;
}

/** Newest first, without merges. */
export function commitIds(git: Git, tip: string, limit: number): Promise<string[]> {
  return git.lines(["rev-list", "--no-merges", `--max-count=${limit}`, tip, "--"]);
}
