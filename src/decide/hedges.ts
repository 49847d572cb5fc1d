import { asPattern } from "../domain/text.js";

const HEDGES = [
  ...["may", "might", "could", "maybe", "perhaps", "likely", "unlikely", "probably", "presumably"],
  ...["possibly", "possible", "potentially", "potential", "conceivably", "arguably", "apparently", "seemingly"],
  ...["seem", "seems", "appear to", "appears to", "looks like", "in theory", "theoretically", "hypothetically"],
  ...["unclear", "not clear", "uncertain", "unsure", "not sure", "i think", "i believe", "i suspect", "assuming"],
];

const CODE = /`[^`]*`|"[^"]*"/g;
// A neighbouring letter, `_`, `$`, member dot or call bracket makes the word part of a name.
const NOT_AFTER = String.raw`(?<![\p{L}\p{N}_$]|[\p{L}\p{N})]\.)`;
const NOT_BEFORE = String.raw`(?![\p{L}\p{N}_$(]|\.\p{L})`;

/** Tests a message for whole hedge words in its prose, outside code spans, quoted text and names. */
export function hedgeTest(extraHedges: readonly string[]): (message: string) => boolean {
  const words = [...HEDGES, ...extraHedges].map((hedge) => asPattern(hedge.trim()));
  const pattern = new RegExp(`${NOT_AFTER}(?:${words.join("|").replace(/\s+/g, "\\s+")})${NOT_BEFORE}`, "iu");
  return (message) => pattern.test(message.replace(CODE, " "));
}
