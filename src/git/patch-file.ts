import { createReadStream, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { markedEncoding } from "../domain/encoding.js";
import { messageOf, ReviewError } from "../domain/errors.js";
import type { Scratch } from "./scratch.js";

const MAX_PATCH_BYTES = 64 * 1024 * 1024;

// A patch is held as Latin-1, a character a byte, so that code in any encoding reaches git as it was.
export const BYTES = "latin1";

const MAIL = /^(?:From .*\n)?(?:[\w-]+:.*\n|[ \t].*\n)*Subject:/i;
const LOG_ENTRY = /^(?=commit [0-9a-f]{40,64}\b)/m;
const DIFF_HEADER = /^(?:diff --(?:git|cc) |--- .*\n\+\+\+ )/m;

/** The diffs in a file, or in standard input for `-`, oldest first. An empty file has none. */
export async function readPatches(file: string, scratch: Scratch): Promise<string[]> {
  const text = withPlainEndings(withoutMark(await readBytes(file)));
  if (text.trim() === "") return [];
  // `git log --patch` puts the newest commit first.
  const pieces = MAIL.test(text) ? await patchesInMail(text, scratch) : text.split(LOG_ENTRY).reverse();
  const patches = pieces.filter((piece) => DIFF_HEADER.test(piece.replaceAll("\r", "")));
  if (patches.length === 0) {
    throw new ReviewError(
      "The patch holds no unified diff; make one with `git diff --no-color` or `git format-patch`.",
    );
  }
  // `git apply` would pass over these without a word.
  if (patches.some((patch) => /^diff --(?:cc|combined) /m.test(patch))) {
    throw new ReviewError("The patch holds the combined diff of a merge; review the merge with --commit.");
  }
  return patches;
}

async function readBytes(file: string): Promise<Buffer> {
  if (file === "-" && process.stdin.isTTY) {
    throw new ReviewError("--patch - reads standard input; pipe a diff in, as in `git diff | review --patch -`.");
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_PATCH_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new ReviewError(`The patch cannot be read (${messageOf(error)}); give --patch a file, or - for a pipe.`);
  }
  if (size <= MAX_PATCH_BYTES) return Buffer.concat(chunks);
  throw new ReviewError(`The patch is over ${MAX_PATCH_BYTES / 2 ** 20} MiB; commit it and use --commit, or split it.`);
}

function withoutMark(bytes: Buffer): string {
  const encoding = markedEncoding(bytes);
  const utf8 = encoding ? Buffer.from(new TextDecoder(encoding).decode(bytes)) : bytes;
  return utf8.toString(BYTES).replace(/^\xef\xbb\xbf/, "");
}

/** Where only some lines end in CRLF, those are the code's own endings. */
function withPlainEndings(text: string): string {
  const plain = /^[^\n]*\r\n/.test(text) ? text.replaceAll("\r\n", "\n") : text;
  return plain.endsWith("\n") ? plain : `${plain}\n`;
}

/** As `git am` reads a mailbox, which undoes quoted-printable and Base64. */
async function patchesInMail(text: string, scratch: Scratch): Promise<string[]> {
  const [mails, message, patch] = [scratch.path("mails"), scratch.path("message"), scratch.path("patch")];
  mkdirSync(mails);
  writeFileSync(scratch.path("mailbox"), text, BYTES);
  await scratch.run(["mailsplit", "-b", "--keep-cr", "-d8", `-o${mails}`, scratch.path("mailbox")]);
  const patches: string[] = [];
  for (const name of readdirSync(mails).sort()) {
    await scratch.run(["mailinfo", "-n", "--no-scissors", message, patch], readFileSync(`${mails}/${name}`));
    patches.push(withPlainEndings(readFileSync(patch, BYTES)));
  }
  return patches;
}
