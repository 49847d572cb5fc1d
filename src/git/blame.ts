import type { Git } from "./run.js";

/** Where a line was written: the commit, and the line's path, number and text in it. */
export interface Origin {
  commit: string;
  path: string;
  line: number;
  text: string;
  /** The clone has nothing before that commit. */
  isOldest: boolean;
}

// COMMIT LINE_THEN LINE_NOW [COUNT]\nauthor ...\nfilename PATH\n\tTEXT
const ENTRY = /^([0-9a-f]{40,64}) (\d+) \d+[^\n]*\n(?:[^\t\n][^\n]*\n)*?filename ([^\n]*)\n\t([^\n]*)/gm;

/** The origin of each line in these spans, in the order of the file. Changes of white space are looked through. */
export async function blame(
  git: Git,
  commit: string,
  path: string,
  spans: readonly [number, number][],
): Promise<Origin[]> {
  // The user's settings can name a file of commits to ignore, or a filter, and either changes the answer.
  const flags = ["--line-porcelain", "-w", "--no-ignore-revs-file", "--no-textconv"];
  const ranges = spans.map(([first, last]) => `-L${first},${last}`);
  const output = await git.text(["blame", ...flags, ...ranges, commit, "--", path], {
    config: { "core.quotePath": "false" },
  });
  return [...output.matchAll(ENTRY)].map(([entry, origin = "", line, name = "", text = ""]) => ({
    commit: origin,
    // Git quotes only a very odd name, which is then taken not to have been renamed.
    path: name.startsWith('"') ? path : name,
    line: Number(line),
    text: text.trim(),
    isOldest: entry.includes("\nboundary\n"),
  }));
}
