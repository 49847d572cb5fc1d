import { z } from "zod";
import { splitLines } from "../../domain/text.js";
import { wordsIn } from "../../domain/words.js";
import { asSummary } from "./messages.js";
import { COMMIT_ID } from "./task.js";

const LINE = z.int().positive().nullish();

/** What is used of a row of GitHub's `GET /repos/OWNER/NAME/pulls/comments`. */
export const COMMENT = z.object({
  id: z.int(),
  pull_request_url: z.string().regex(/\/pulls\/\d+$/, "expected an address that ends in /pulls/NUMBER"),
  html_url: z.string().optional(),
  in_reply_to_id: z.int().nullish(),
  user: z.object({ type: z.string().optional() }).nullish(),
  body: z.string(),
  created_at: z.iso.datetime({ offset: true }),
  path: z.string(),
  // The fields without `original_` follow the pull request as it moves on.
  original_commit_id: COMMIT_ID,
  original_start_line: LINE,
  original_line: LINE,
  side: z.enum(["LEFT", "RIGHT"]).nullish(),
  subject_type: z.string().optional(),
});
export type Comment = z.infer<typeof COMMENT>;

const NO_FAULT = /^\W*(?:nit(?:pick)?|style|typo|optional|lgtm|nice|great|thanks?|looks good|praise)\b/i;
const MIN_WORDS = 4;

export const pullNumberOf = ({ pull_request_url }: Comment): number => Number(pull_request_url.split("/").at(-1));

/** Without quotations, which are someone else's words. */
export function summaryOf({ body }: Comment): string {
  return asSummary(
    splitLines(body)
      .filter((line) => !line.startsWith(">"))
      .join("\n"),
  );
}

/** Why a comment cannot stand for a fault, whatever the code says. */
export function doubtAboutComment(comment: Comment): string | undefined {
  if (comment.in_reply_to_id) return "it is a reply";
  if (comment.user?.type === "Bot") return "a bot wrote it";
  if (!comment.original_line || comment.side === "LEFT" || comment.subject_type === "file")
    return "it is not on a line of the new text";
  const summary = summaryOf(comment);
  if (NO_FAULT.test(summary)) return "it is praise or a nit";
  return wordsIn(summary).size < MIN_WORDS ? "the message gives no reason" : undefined;
}
