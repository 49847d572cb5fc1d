import { posix } from "node:path";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { hashOf } from "../domain/hash.js";
import { REDACTED } from "../domain/redaction.js";

interface Found {
  kind: string;
  start: number;
  end: number;
}

type Rule = (typeof rules)[number];

// One reads files from the disk, and the other lets a comment switch the rest off.
const LEFT_OUT = /gcp$|filter-comments$/;
const PASSWORD = /(?<=:\/\/[^:/@\s]*:)[^@\s]+(?=@)|(?<=password=)[^&;\s"'`]+/gi;
const KEY_LINE = /(?<!\\)(?!ENCRYPTED)[A-Za-z0-9+/]{8,}=*/g;
const TOKEN = /[\w+/.-]{16,}=*(?=\W*$)/g;

/** Replaces each credential that secretlint knows, and keeps every line where it was. */
export async function redact(path: string, text: string): Promise<string> {
  // A mark that is only quoted must not pass for a credential.
  const plain = text.replace(REDACTED, (mark) => mark.replace(" ", ": "));
  const found: Found[] = [];
  for (const rule of rules) if (!LEFT_OUT.test(rule.meta.id)) found.push(...(await scan(path, plain, rule)));
  let [result, done] = ["", 0];
  for (const { kind, start, end } of found.sort((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const stretch = plain.slice(Math.max(start, done), end);
    const secret = kind === "privatekey" ? KEY_LINE : stretch.search(PASSWORD) >= 0 ? PASSWORD : TOKEN;
    // A little of its hash, so that putting one credential in place of another is still a change.
    const mark = (value: string): string => `[redacted ${kind} ${hashOf(value).slice(0, 4)}]`;
    result += plain.slice(done, start) + (stretch.search(secret) < 0 ? mark(stretch) : stretch.replace(secret, mark));
    done = end;
  }
  return result + plain.slice(done);
}

/** The rules are run directly: secretlint's own runner keeps a profile whose cost grows with the square of the files. */
async function scan(filePath: string, content: string, rule: Rule): Promise<Found[]> {
  const found: Found[] = [];
  const kind = rule.meta.id.replace(/^.*rule-/, "");
  const context: Parameters<Rule["create"]>[0] = {
    sharedOptions: {},
    createTranslator: () => (messageId) => ({ message: "", messageId: String(messageId), data: undefined }),
    report: ({ range: [start = 0, end = 0] }) => void found.push({ kind, start, end }),
    ignore: () => {},
  };
  const { file } = rule.create(context, {});
  await file?.({ content, contentType: "text", filePath, ext: posix.extname(filePath) } as Parameters<
    NonNullable<typeof file>
  >[0]);
  return found;
}

export async function redactAll(texts: Iterable<[path: string, text: string]>): Promise<Map<string, string>> {
  const redacted = new Map<string, string>();
  for (const [path, text] of texts) redacted.set(path, await redact(path, text));
  return redacted;
}
