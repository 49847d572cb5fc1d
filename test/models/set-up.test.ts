import { expect, vi } from "vitest";
import { catalogueEntry } from "../../src/models/catalogue.js";
import { setUp } from "../../src/models/choose.js";
import { readChoice } from "../../src/models/folder.js";
import { ADDRESS, dataFiles, notices, sha256, test } from "./fixtures.js";
import { tinyLlama } from "./tiny-llama.js";

// The real catalogue describes gigabytes, so both models are pointed at the mock.
vi.mock(import("../../src/models/catalogue.js"), async (original) => ({
  ...(await original()),
  catalogueEntry: vi.fn(),
}));

test.beforeEach(({ gguf, mock }) => {
  mock.repositories["org/raw"] = { files: tinyLlama() };
  const shared = { role: "", bytes: gguf.length, sha256: sha256(gguf) };
  const entries = [
    { ...shared, name: "qwen3-4b", address: ADDRESS },
    { ...shared, name: "smollm2-1.7b", address: "hf:org/raw", quant: "q8_0" as const },
  ];
  vi.mocked(catalogueEntry).mockImplementation((name) => entries.find((entry) => entry.name === name));
});

test("takes the default, then a named model, and then keeps that", async ({ home, mock, options }) => {
  expect((await setUp(home, undefined, options)).name).toBe("qwen3-4b");
  expect((await setUp(home, "smollm2-1.7b", options)).name).toBe("smollm2-1.7b");
  await mock.close();
  expect((await setUp(home, undefined, options)).name).toBe("smollm2-1.7b");
});

test("says what is lost when the hub refuses the default", async ({ home, mock, options, events }) => {
  mock.mishaps.push({ kind: "status", status: 403 });
  await setUp(home, undefined, options);
  expect(await readChoice(home)).toBe("smollm2-1.7b");
  expect(await dataFiles(home)).toEqual(["smollm2-1.7b.gguf"]);
  expect(notices(events)).toEqual([expect.stringMatching(/refused the default model, qwen3-4b.*at about chance/)]);
});

test.for(["argument", "REVIEW_MODEL"])("never replaces a model named by %s", async (way, { home, mock, options }) => {
  mock.mishaps.push({ kind: "status", status: 403 });
  if (way === "REVIEW_MODEL") vi.stubEnv(way, "qwen3-4b");
  await expect(setUp(home, way === "argument" ? "qwen3-4b" : undefined, options)).rejects.toThrow("HTTP 403");
  expect(await readChoice(home)).toBeUndefined();
});

test("does not fall back when the hub cannot be reached", async ({ home, mock, options, events }) => {
  await mock.close();
  await expect(setUp(home, undefined, options)).rejects.toThrow(`Could not get ${ADDRESS}`);
  expect(notices(events).join()).not.toContain("smollm2");
});
