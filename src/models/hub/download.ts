import { createHash, type Hash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { type FileHandle, open, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Response } from "undici";
import { ReviewError } from "../../domain/errors.js";
import { printable } from "../../domain/text.js";
import type { OnProgress } from "../progress.js";
import { formatAddress } from "../reference.js";
import { get, type Hub, HubRefusedError, TransientError } from "./client.js";
import { fileUrl, type RemoteFile } from "./listing.js";
import { withRetries } from "./retry.js";

/** A download is named after its checksum, so a resume never joins two versions of a file. */
export function downloadPath(folder: string, remote: RemoteFile): string {
  if (!/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(remote.checksum)) {
    // The hub masks the checksums of a gated model.
    const label = printable(formatAddress(remote));
    throw new HubRefusedError(`The hub withholds the checksum of ${label}; set HF_TOKEN to a token that may read it.`);
  }
  return join(folder, `${remote.checksum}.part`);
}

export async function keptBytes(folder: string, remote: RemoteFile): Promise<number> {
  const stats = await stat(downloadPath(folder, remote)).catch(() => undefined);
  return Math.min(stats?.size ?? 0, remote.bytes);
}

/** Downloads into `folder`, going on from whatever is there, and returns the path once the checksum matches. */
export async function download(hub: Hub, remote: RemoteFile, folder: string, report: OnProgress): Promise<string> {
  const path = downloadPath(folder, remote);
  const resumed = (await keptBytes(folder, remote)) > 0;
  if ((await fetchRest(hub, remote, path, report)) === remote.checksum) return path;

  await rm(path);
  if (resumed) {
    report({ kind: "notice", text: "The resumed download did not match its checksum; starting it again." });
    return download(hub, remote, folder, report);
  }
  throw new ReviewError(
    `The download of ${printable(formatAddress(remote))} did not match its checksum and was deleted; ` +
      "run the command again, and if that fails too, check your proxy or HF_ENDPOINT.",
  );
}

interface Saved {
  file: FileHandle;
  bytes: number;
  hash: Hash;
}

async function fetchRest(hub: Hub, remote: RemoteFile, path: string, report: OnProgress): Promise<string> {
  const label = formatAddress(remote);
  const saved: Saved = {
    file: await open(path, constants.O_WRONLY | constants.O_CREAT),
    bytes: 0,
    hash: newHash(remote),
  };
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 22 })) {
      saved.hash.update(chunk);
      saved.bytes += chunk.length;
    }
    await withRetries({ hub, label, report, saved: () => saved.bytes }, async () => {
      if (saved.bytes >= remote.bytes) return;
      // Offsets into a compressed answer would not be offsets into the file. With a range, fetch asks for none.
      const headers = { range: `bytes=${saved.bytes}-` };
      await get(hub, { url: fileUrl(hub, remote), label, headers }, (answer) => save(answer, remote, saved, report));
      if (saved.bytes < remote.bytes) throw new TransientError("the server sent only part of the file");
    });
    report({ kind: "advance", done: remote.bytes });
    return saved.hash.digest("hex");
  } finally {
    await saved.file.close();
    // An empty file would be listed as an unfinished download.
    if (saved.bytes === 0 && remote.bytes > 0) await rm(path, { force: true });
  }
}

async function save(response: Response, remote: RemoteFile, saved: Saved, report: OnProgress): Promise<void> {
  let position = firstByteOf(response, remote);
  if (position > saved.bytes) throw new TransientError("the server sent the wrong part of the file");
  for await (const chunk of response.body ?? []) {
    const fresh: Uint8Array = chunk.subarray(Math.max(0, saved.bytes - position));
    position += chunk.length;
    // Written by position, not appended: a process that has lost its lock can then only repeat the same bytes.
    for (let done = 0; done < fresh.length; ) {
      done += (await saved.file.write(fresh, done, fresh.length - done, saved.bytes + done)).bytesWritten;
    }
    saved.hash.update(fresh);
    saved.bytes += fresh.length;
    // Too long already: the checksum will say so.
    if (saved.bytes > remote.bytes) return;
    report({ kind: "advance", done: saved.bytes });
  }
}

// Content-Range: bytes 100-999/1000. A server that ignores the range sends none, and starts from byte 0.
function firstByteOf({ headers }: Response, remote: RemoteFile): number {
  const [, first = 0, rangeTotal] = headers.get("content-range")?.match(/^bytes (\d+)-\d+\/(\d+)?/) ?? [];
  const total =
    rangeTotal ??
    (headers.has("content-range") || headers.has("content-encoding") ? null : headers.get("content-length"));
  // A sign-in page must not end up in the middle of a long download.
  if (headers.get("content-type")?.startsWith("text/html")) throw new TransientError("a web page came in its place");
  if (total && Number(total) !== remote.bytes) {
    throw new TransientError(`the server offered ${total} bytes in place of ${remote.bytes}`);
  }
  return Number(first);
}

function newHash({ checksum, bytes }: RemoteFile): Hash {
  return checksum.length === 64 ? createHash("sha256") : createHash("sha1").update(`blob ${bytes}\0`);
}
