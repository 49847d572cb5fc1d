import type { Check } from "../domain/check.js";
import { type Assertion, placeOf } from "../domain/claim.js";
import { REDACTED } from "../domain/redaction.js";
import type { UnitLine } from "../domain/unit.js";
import { isTest } from "../units/file-kinds.js";

const SAMPLE =
  /(?:^|\/)(?:fixtures?|__fixtures__|testdata|examples?|docs?|benchmarks?)\/|\.(?:example|sample|template)\b/;
// These hosts are nobody's, or only reachable beside the code.
const PRIVATE_HOST =
  /\]@(?:[\w-]+|127\.[\d.]+|[\w.-]*\b(?:example|test|invalid|localhost)(?:\.(?:com|org|net))?)(?![\w.-])/;
const NAMES: Record<string, string> = {
  privatekey: "a private key",
  basicauth: "a password in an address",
  "database-connection-string": "a database password",
};

/** A credential is added. Trees hand out their text with each one already replaced by a mark. */
export const credential: Check = {
  id: "correctness/credential",
  rubric: "correctness",
  languages: null,
  narrow: true,
  sources: ["src/checks/credential.ts", "src/domain/redaction.ts"],
  async inspect({ file: { diff, before }, lines }) {
    if (isTest(diff.path) || SAMPLE.test(diff.path)) return [];
    const markOn = (line?: UnitLine): RegExpMatchArray | undefined =>
      line?.kind === "added" ? [...line.text.matchAll(REDACTED)].find(([mark]) => !before.includes(mark)) : undefined;
    return lines.flatMap((line, index): Assertion[] => {
      const kind = markOn(line)?.[1];
      const continuesKey = kind === "privatekey" && markOn(lines[index - 1]);
      if (!kind || continuesKey || PRIVATE_HOST.test(line.text)) return [];
      const message = `This commits a secret, ${NAMES[kind] ?? `a credential for ${kind}`}, hard-coded where anyone with the repository can read it; revoke it, and read it from the environment.`;
      const evidence = [{ path: diff.path, line: line.line, quote: line.text.trim() }];
      return [{ place: placeOf(line), priority: "critical", message, evidence }];
    });
  },
};
