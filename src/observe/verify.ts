import type { Tree } from "../domain/change.js";
import type { Evidence, Rereading, Verdict } from "../domain/claim.js";
import type { Reading } from "../domain/model.js";
import { asQuoted } from "../domain/quote.js";
import { splitLines } from "../domain/text.js";
import { changedLines, type Unit } from "../domain/unit.js";
import { MAX_VERDICT_TOKENS, parseVerdict, verifierAsk, verifierGrammar } from "../prompts/verifier.js";

/** Asks the verifier, then looks its quote up in the file itself rather than trusting the grammar. */
export async function verify(message: string, unit: Unit, reading: Reading): Promise<Verdict> {
  const reply = await reading.write(verifierAsk(message), verifierGrammar(unit), MAX_VERDICT_TOKENS);
  const { quote, upheld } = parseVerdict(reply);
  const isQuote = (text = ""): boolean => asQuoted(text) === quote;
  const [before, after] = [splitLines(unit.file.before), splitLines(unit.file.after)];
  const changedAt = changedLines(unit.lines)
    .map(({ kind, line }) => ({ side: kind === "removed" ? ("old" as const) : ("new" as const), line }))
    .filter(({ side, line }) => isQuote((side === "old" ? before : after)[line - 1]));
  const quoteInFile = changedAt.length > 0 || after.some((text) => isQuote(text));
  return { by: "model", quote, upheld, changedAt, quoteInFile };
}

// Many claims can cite one file, which is then read once.
const linesRead = new WeakMap<Tree, Map<string, string[]>>();

export async function reread(evidence: readonly Evidence[], tree: Tree): Promise<Rereading> {
  const lines = linesRead.get(tree) ?? new Map<string, string[]>();
  linesRead.set(tree, lines);
  const unread = [...new Set(evidence.map(({ path }) => path))].filter((path) => !lines.has(path));
  for (const [path, text] of await tree.read(unread)) lines.set(path, splitLines(text));
  const isThere = ({ path, line, quote }: Evidence): boolean => lines.get(path)?.[line - 1]?.trim() === quote;
  return { by: "code", holds: evidence.length > 0 && evidence.every(isThere) };
}
