import { truncate } from "../../domain/text.js";
import type { Commit } from "../../git/past.js";

const anyOf = (...groups: string[]): RegExp => new RegExp(`\\b(?:${groups.join(" ").replaceAll(" ", "|")})\\b`, "i");

const FIX = anyOf(
  "(?:bug|hot)?fix(?:e[sd]|ing)? bug regression crash(?:es)? panic(?:s|king)? leaks? deadlock segfault",
  "correct(?:ly|ed)? incorrect(?:ly)? wrong(?:ly)? broken missing prevent",
);
const NOT_BEHAVIOUR = anyOf(
  "typos? spelling grammar wording docs? documentation docstrings? javadocs? jsdoc comments? readme changelog",
  "\\w*lint(?:s|er|ing|ers)? clippy mypy pyright flake8 pep8 pmd checkstyle findbugs spotbugs sonar vet coverage",
  "formatting fmt gofmt rustfmt indentation warnings? deprecat\\w+ unused naming nits? cleanup (?:code)?smells? qualifiers? workarounds? work.around",
  "tests? testing ci builds? building compil\\w+ merge rebase imports? exports? examples? typings? types typescript annotations? hints?",
  "refactor\\w* optimi[sz]\\w+ duplicate redundant unnecessary nfc perf performance simplify improve\\w* support compat\\w* bump upgrade release",
);
const OTHER_TYPE = /^(?:feat(?:ure)?|chore|style)\b|^fix\(type\)/i;
const REVERT = /^revert\b/i;
// Trailers, and what git and its hosts add: a squash lists its commits as bullets.
const NO_REASON =
  /^(?:\w+(?:-\w+)+ ?:|(?:refs?|fix(?:e[sd])?|close[sd]?|resolves?|see):? *\S+$|branch :|--|\* |\(cherry|\W*(?:this )?reverts?\b)/i;
const MAX_SUMMARY_LENGTH = 300;

export function kindOf({ subject }: Commit): "fix" | "revert" | undefined {
  if (REVERT.test(subject)) return "revert";
  return FIX.test(subject) ? "fix" : undefined;
}

export const isAboutBehaviour = ({ subject }: Commit): boolean =>
  !NOT_BEHAVIOUR.test(subject) && !OTHER_TYPE.test(subject);

export const revertedBy = ({ body }: Commit): string | undefined =>
  /This reverts commit ([0-9a-f]{7,64})/.exec(body)?.[1];

/** What the message says was wrong. A revert's subject describes the change, so only its body can say. */
export function reasonIn(commit: Commit): string {
  const body = commit.body.split("\n").filter((line) => !NO_REASON.test(line.trim()));
  const [paragraph = ""] = body
    .join("\n")
    .trim()
    .split(/\n\s*\n/);
  const subject = kindOf(commit) === "revert" ? "" : commit.subject.replace(/^(?:bug)?fix(?:\(.*?\))?!?:/i, "");
  return asSummary(`${subject}\n${paragraph}`);
}

/** Prose on one line, without links, issue numbers or blocks of code. */
export function asSummary(text: string): string {
  const prose = text.replace(/```[\s\S]*?(?:```|$)|https?:\S+|\(?#\d+\)?/g, " ");
  return truncate(prose.replace(/\s+/g, " ").trim(), MAX_SUMMARY_LENGTH);
}
