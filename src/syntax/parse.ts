import type { Node, Parser, Tree } from "web-tree-sitter";
import { UnitTooLargeError } from "../domain/errors.js";
import { keepToTime } from "../domain/pace.js";
import { grammarFor } from "./grammars.js";
import type { Language } from "./languages.js";
import { RecentTrees } from "./recent-trees.js";

/** Queries and `parent` cost more with every level, and a recursive walk needs a stack frame for each. */
export const MAX_NESTING = 500;
const MAX_PARSE_SECONDS = 10;
// A pause can change how a syntax error is recovered from, so it comes after a fixed amount of work, which is more
// than most files need. The clock ends a slice only where that work is abnormally slow.
const SLICE_STEPS = 2000;
const SLICE_MS = 1000;

const recent = new RecentTrees();
let givenUp = 0;

/** How many parses this process has given up for time. Work that went on without one might end otherwise next time. */
export const slowParses = (): number => givenUp;

/**
 * A tree that is safe to walk, which the caller must `delete`. Rejects with `UnitTooLargeError` for text that nests
 * too deeply or takes too long, and with the signal's reason once that aborts.
 */
export async function parse(language: Language, text: string, signal?: AbortSignal): Promise<Tree> {
  const ended = text.endsWith("\n") ? text : `${text}\n`;
  return (
    recent.copyOf(language.grammar, ended) ??
    recent.keep(language.grammar, ended, await parseAnew(language, ended, signal))
  );
}

async function parseAnew(language: Language, text: string, signal?: AbortSignal): Promise<Tree> {
  // A paused parser holds its place, so it cannot be shared.
  const parser = (await grammarFor(language)).newParser();
  const tree = await parseInSlices(parser, text, signal).finally(() => parser.delete());
  if (!nestsTooDeeply(tree.rootNode)) return tree;
  tree.delete();
  throw new UnitTooLargeError(`its syntax nests more than ${MAX_NESTING} levels deep`);
}

/** For callers that learn nothing from a file past a limit, and go on without it. */
export function parseWithinLimits(language: Language, text: string): Promise<Tree | undefined> {
  return parse(language, text).catch((error) =>
    error instanceof UnitTooLargeError ? undefined : Promise.reject(error),
  );
}

/** Parsing never waits, so it is paused to give timers and Ctrl-C a turn. */
async function parseInSlices(parser: Parser, text: string, signal?: AbortSignal): Promise<Tree> {
  const giveUpAt = performance.now() + MAX_PARSE_SECONDS * 1000;
  while (performance.now() < giveUpAt) {
    await keepToTime(signal);
    const pauseAt = performance.now() + SLICE_MS;
    let steps = 0;
    const progressCallback = (): boolean => ++steps > SLICE_STEPS || performance.now() > pauseAt;
    const tree = parser.parse(text, null, { progressCallback });
    if (tree) return tree;
  }
  givenUp++;
  throw new UnitTooLargeError(`it takes more than ${MAX_PARSE_SECONDS} s to parse`);
}

function nestsTooDeeply(root: Node): boolean {
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_NESTING) return true;
    // A node with few descendants cannot reach the limit, which spares visiting most of the tree.
    level = level.flatMap((node) => (depth + node.descendantCount > MAX_NESTING ? node.namedChildren : []));
  }
  return false;
}
