import { rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { ReviewError } from "../../src/domain/errors.js";
import { choose } from "../../src/models/choose.js";
import { field, ggufHeader, type Metadata } from "../../src/models/convert/gguf-header.js";
import { locateModel } from "../../src/models/locate.js";
import { pull } from "../../src/models/pull.js";
import { ADDRESS, sha256, test } from "./fixtures.js";
import { writeFiles } from "./tiny-llama.js";

function withLastByteFlipped(bytes: Buffer): Uint8Array {
  return bytes.map((byte, at) => (at === bytes.length - 1 ? byte ^ 1 : byte));
}

test("takes the requested model, then REVIEW_MODEL, then the chosen one", async ({ scratch, home, gguf }) => {
  await expect(locateModel(home)).rejects.toThrow(new ReviewError("No model is set up; run `review setup`."));
  await writeFiles(scratch, { "a.gguf": gguf, "b.gguf": gguf, "c.gguf": gguf });
  await choose(home, join(scratch, "a.gguf"));
  expect(await locateModel(home)).toEqual({ name: "a", sha256: sha256(gguf), path: join(scratch, "a.gguf") });
  vi.stubEnv("REVIEW_MODEL", join(scratch, "b.gguf"));
  expect((await locateModel(home)).name).toBe("b");
  expect((await locateModel(home, join(scratch, "c.gguf"))).name).toBe("c");
});

test("hashes again only when the file's size, time or inode changes", async ({ scratch, home, gguf }) => {
  const path = join(scratch, "a.gguf");
  const hashAfterWriting = async (bytes: Uint8Array, time: number) => {
    await writeFile(path, bytes);
    await utimes(path, time, time);
    return (await locateModel(home, path)).sha256;
  };
  const other = withLastByteFlipped(gguf);
  expect(await hashAfterWriting(gguf, 1000)).toBe(sha256(gguf));
  expect(await hashAfterWriting(other, 1000)).toBe(sha256(gguf));
  expect(await hashAfterWriting(other, 2000)).toBe(sha256(other));
});

test("works where nothing can be written to home", async ({ scratch, home, gguf }) => {
  // A file in place of the folder stops even root.
  await writeFiles(scratch, { home: "", "a.gguf": gguf });
  expect((await locateModel(home, join(scratch, "a.gguf"))).sha256).toBe(sha256(gguf));
  await expect(choose(home, join(scratch, "a.gguf"))).rejects.toThrow("set REVIEW_HOME to another folder");
});

test("says to pull again a model that has changed or gone", async ({ home, gguf, options }) => {
  const { name, path } = await pull(home, ADDRESS, options);
  await writeFile(path, withLastByteFlipped(gguf));
  await utimes(path, 1, 1);
  const advice = `run \`review model pull ${ADDRESS}\`.`;
  await expect(locateModel(home)).rejects.toThrow(`The model ${name} no longer matches its checksum; ${advice}`);
  await rm(path);
  await expect(locateModel(home)).rejects.toThrow(`The model ${name} is missing; ${advice}`);
  await expect(locateModel(home, "qwen3-4b")).rejects.toThrow("is missing; run `review model pull qwen3-4b`.");
});

const headerOnly = (metadata: Metadata) => () => ggufHeader(metadata, []);

test.for<[string, (gguf: Buffer) => Uint8Array | string | Promise<Uint8Array>]>([
  ["is not a GGUF file", () => ""],
  ["is not a GGUF file", () => "<html>Not found</html>"],
  ["is cut off", (gguf) => gguf.subarray(0, 4)],
  ["is cut off", (gguf) => gguf.subarray(0, 8)],
  ["is cut off", (gguf) => gguf.subarray(0, 700)],
  ["is cut off", (gguf) => gguf.subarray(0, -1)],
  ["holds no weights", headerOnly({})],
  ["is only an adapter", headerOnly({ "general.type": field.string("adapter") })],
  ["is one part of a split GGUF model", headerOnly({ "split.count": field.uint32(2) })],
])("says that a file %s (%#)", async ([fault, content], { scratch, home, gguf }) => {
  const path = join(scratch, "a.gguf");
  await writeFile(path, await content(gguf));
  await expect(locateModel(home, path)).rejects.toThrow(`The model ${path} ${fault}`);
});

test("says that a path is missing or is not a file", async ({ scratch, home }) => {
  await expect(locateModel(home, join(scratch, "a\n.gguf"))).rejects.toThrow("a\\u000a.gguf is missing; name a whole");
  await expect(locateModel(home, scratch)).rejects.toThrow("is not a file");
});
