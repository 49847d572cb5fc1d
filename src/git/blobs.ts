import { ReviewError } from "../domain/errors.js";
import type { Git } from "./run.js";

// One header a blob, such as `8f94139338f9404f26296befa88755fc2598c289 blob 120`, or `... missing`.
function sizeIn(header: string): number {
  const [id, type, size] = header.split(" ");
  if (type !== "blob") throw new ReviewError(`Git object ${id} is missing; run \`git fsck\` to find the damage.`);
  return Number(size);
}

export async function blobSizes(git: Git, ids: readonly string[]): Promise<number[]> {
  if (ids.length === 0) return [];
  return (await git.lines(["cat-file", "--batch-check"], { input: `${ids.join("\n")}\n` })).map(sizeIn);
}

/** The blobs as text, in the order asked, from one git process. A UTF-8 BOM is dropped. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const output = await git.catFile(["--batch"], `${ids.join("\n")}\n`);
  const decoder = new TextDecoder();
  let offset = 0;
  return ids.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const end = start + sizeIn(output.toString("latin1", offset, start - 1));
    offset = end + 1;
    return decoder.decode(output.subarray(start, end));
  });
}
