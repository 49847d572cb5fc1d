import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { importSafetensors } from "../../src/models/import.js";
import { list } from "../../src/models/list.js";
import { locateModel } from "../../src/models/locate.js";
import type { Mishap } from "../support/mock-hub.js";
import { dataFiles, sha256, test } from "./fixtures.js";
import { tinyLlama, writeFiles } from "./tiny-llama.js";

const quant = "q8_0";

test("imports a folder, leaves it alone, and chooses only the first model", async ({ scratch, home, gguf }) => {
  const source = await writeFiles(join(scratch, "My Model"), tinyLlama());
  const first = await importSafetensors(home, source, { quant });
  expect(first).toMatchObject({ name: "my-model-q8_0", sha256: sha256(gguf) });
  expect((await importSafetensors(home, source, { quant, name: "other" })).sha256).toBe(first.sha256);
  expect(await locateModel(home)).toEqual(first);
  expect(await readdir(source)).toHaveLength(4);
});

test("imports shards from the hub, size first, and keeps no download", async ({
  home,
  gguf,
  mock,
  options,
  events,
}) => {
  const files = tinyLlama({ shards: 2 });
  mock.repositories["org/raw"] = { files: { ...files, "consolidated.safetensors": "not needed" } };
  const model = await importSafetensors(home, "hf:org/raw", { quant, ...options });

  const bytes = Object.values(files).reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  const converting = events.findIndex(({ kind }) => kind === "convert");
  expect(events[0]).toEqual({ kind: "download", source: "hf:org/raw", bytes, kept: 0 });
  expect(events.slice(converting - 1, converting + 1)).toEqual([
    { kind: "advance", done: bytes },
    { kind: "convert", quant, bytes: gguf.length },
  ]);
  expect(model.sha256).toBe(sha256(gguf));
  expect(await dataFiles(home)).toEqual(["raw-q8_0.gguf"]);
});

test("a second run does not fetch finished shards again", async ({ home, gguf, mock, options }) => {
  mock.repositories["org/raw"] = { files: tinyLlama({ shards: 2 }) };
  const limited: Mishap = { kind: "status", status: 429, headers: { "retry-after": "300" } };
  mock.mishaps.push({ kind: "ignore-range" }, limited);
  await expect(importSafetensors(home, "hf:org/raw", { quant, ...options })).rejects.toThrow("in 300 s");
  expect((await list(home)).at(-1)).toMatchObject({ name: "raw-q8_0", state: "unfinished" });

  mock.requests.length = 0;
  expect((await importSafetensors(home, "hf:org/raw", { quant, ...options })).sha256).toBe(sha256(gguf));
  const fetched = new Set(mock.requests.map(({ path }) => path).filter((path) => path.includes("/resolve/")));
  expect([...fetched]).toEqual(["/org/raw/resolve/main/model-00002-of-00002.safetensors"]);
});

test("names an unknown architecture before it downloads weights", async ({ home, mock, options }) => {
  mock.repositories["org/raw"] = { files: tinyLlama({ config: { architectures: ["GPT2LMHeadModel"] } }) };
  await expect(importSafetensors(home, "hf:org/raw", { quant, ...options })).rejects.toThrow("GPT2LMHeadModel");
  expect(mock.requests.filter(({ path }) => path.endsWith(".safetensors"))).toEqual([]);
  expect(await dataFiles(home)).toEqual([]);
});

test("a failed import leaves the earlier one in place", async ({ scratch, home }) => {
  const source = await writeFiles(join(scratch, "m"), tinyLlama());
  const model = await importSafetensors(home, source, { quant });
  await writeFiles(source, tinyLlama({ edit: (all) => all.get("model.norm.weight")?.values.fill(Number.NaN) }));
  await expect(importSafetensors(home, source, { quant })).rejects.toThrow("NaN");
  expect(await locateModel(home)).toEqual(model);
  expect(await dataFiles(home)).toEqual(["m-q8_0.gguf"]);
});

test.for([
  ["taken", "There is already a model named taken"],
  ["qwen3-4b", "The name qwen3-4b belongs to another model"],
  ["smollm2-135m", "does not have the checksum of smollm2-135m"],
  ["../outside", '"../outside" is not a model name'],
] as const)("does not install under the name %s", async ([name, words], { scratch, home }) => {
  await importSafetensors(home, await writeFiles(join(scratch, "a"), tinyLlama()), { quant, name: "taken" });
  const source = await writeFiles(join(scratch, "b"), tinyLlama());
  await expect(importSafetensors(home, source, { quant, name })).rejects.toThrow(words);
  expect(await dataFiles(home)).toEqual(["taken.gguf"]);
});
