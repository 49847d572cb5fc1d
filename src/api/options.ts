import type { RubricName } from "../domain/claim.js";

export interface ReviewProgress {
  /** The unit being read, counted from 1. */
  position: number;
  total: number;
  path: string;
  /** The enclosing function; empty outside any. */
  symbol: string;
  /** What is being asked, such as `correctness`. */
  step: string;
}

/** Give at most one of `staged`, `working`, `commit`, `range`, `base` and `patch`. */
export interface ReviewOptions {
  /** A folder in the repository. Relative paths start there. The current folder by default. */
  cwd?: string;
  /** The staged change, which is the default. */
  staged?: boolean;
  /** All that is not committed, new files included. */
  working?: boolean;
  /** One commit. */
  commit?: string;
  /** `A..B` or `A...B`, as `git diff` reads them. */
  range?: string;
  /** This branch's commits since it left that ref. */
  base?: string;
  /** The content of a patch, not its file name. */
  patch?: string | Uint8Array;
  /** Only these files, folders or globs. */
  paths?: readonly string[];
  /** A model's name, GGUF path or `hf:` address. Nothing is downloaded. */
  model?: string;
  rubrics?: readonly RubricName[];
  /** Seconds from this call. What was not reached by then is listed in `notReviewed`. */
  budget?: number;
  /** `false` neither reads nor writes the cache of answers. */
  cache?: boolean;
  /** Also run the checks that are off. What they find is in `withheld`. */
  all?: boolean;
  /** A file for each prompt, answer and decision, as JSON Lines. */
  trace?: string;
  /** Stops the review, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: ReviewProgress): void;
}

/** Each value is joined to its flag, so that none can be read as another flag. */
export function toArguments(options: ReviewOptions): string[] {
  const { cwd: _cwd, signal: _signal, onProgress: _onProgress, patch, paths = [], rubrics = [], ...flags } = options;
  return [
    ...Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`)),
    ...(patch === undefined ? [] : ["--patch=-"]),
    ...rubrics.map((rubric) => `--rubric=${rubric}`),
    ...["--format=json", "--", ...paths],
  ];
}
