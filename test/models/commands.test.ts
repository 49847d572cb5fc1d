import { readFile, symlink, truncate } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, vi } from "vitest";
import { importModel, listModels, pullModel, removeModel, useModel } from "../../src/cli/model-commands.js";
import { withProgress } from "../../src/cli/model-progress.js";
import { modelPath, modelsFolder } from "../../src/models/folder.js";
import { ADDRESS, dataFiles, sha256, test } from "./fixtures.js";
import { tinyLlama, writeFiles } from "./tiny-llama.js";

test.beforeEach(({ home, mock }) => {
  vi.stubEnv("REVIEW_HOME", home);
  vi.stubEnv("HF_ENDPOINT", `${mock.endpoint}/`);
});

async function printed(command: () => Promise<void>): Promise<{ stdout?: string; stderr?: string }> {
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    await command();
    const [stdout, stderr] = spies.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
    return { stdout, stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

test("pull honours HF_TOKEN, and prints progress to stderr and the result to stdout", async ({ gguf, mock }) => {
  mock.repositories["org/tiny"] = { files: { "Tiny.gguf": gguf }, token: "secret" };
  vi.stubEnv("HF_TOKEN", "secret\n");
  const { stdout, stderr } = await printed(() => pullModel(ADDRESS));
  expect(stderr).toMatch(/^Downloading hf:org\/tiny\/Tiny\.gguf \(69\.\d kB\)\n(.*%.*\n){0,3} {2}100%.*\n$/);
  expect(stdout).toMatch(/^tiny-\w{8} is installed: .*\.gguf \(69\.\d kB\)\.\nIt is the chosen model\.\n$/);
});

test("list shows each model's state and marks the chosen one", async ({ scratch, home, gguf }) => {
  const source = await writeFiles(join(scratch, "source"), tinyLlama());
  for (const name of ["cut", "good"]) await printed(() => importModel(source, { name, quant: "q8_0" }));
  await printed(() => useModel("good"));
  await truncate(modelPath(home, "cut"), 5000);
  await expect(useModel("cut")).rejects.toThrow(`is cut off; run \`review model import ${source} --quant q8_0`);

  const lines = (await printed(() => listModels("text"))).stdout?.split("\n");
  expect(lines).toContain("  qwen3-4b      2.38 GB  available   the default");
  expect(lines).toContain(`  cut              5 kB  damaged     ${source}`);
  const { models } = JSON.parse((await printed(() => listModels("json"))).stdout ?? "");
  expect(models.at(-1)).toMatchObject({ name: "good", state: "installed", chosen: true, sha256: sha256(gguf) });
});

test("remove deletes an installed model and the choice of it", async ({ home }) => {
  await printed(() => pullModel(ADDRESS));
  expect((await printed(() => removeModel(ADDRESS))).stdout).toMatch(/^Removed tiny-\w+\.\nNo model is chosen now/);
  expect(await dataFiles(home)).toEqual([]);
  await expect(removeModel(ADDRESS)).rejects.toThrow("is not installed");
});

test("remove never deletes a file outside its folder", async ({ scratch, home, gguf }) => {
  const own = join(await writeFiles(scratch, { "own.gguf": gguf }), "own.gguf");
  for (const spelling of [own, "own"]) {
    await printed(() => useModel(own));
    expect((await printed(() => removeModel(spelling))).stdout).toContain(`Left your own file ${own} in place.`);
  }
  await expect(removeModel(`${modelsFolder(home)}/../../own.gguf`)).rejects.toThrow("left alone");
  await expect(removeModel("..")).rejects.toThrow("is not a model name");
  await symlink(own, modelPath(home, "linked"));
  expect((await printed(() => removeModel("linked"))).stdout).toBe("Removed linked.\n");
  expect(sha256(await readFile(own))).toBe(sha256(gguf));
});

test.for([
  [true, "  ██████████████████░░░░░░ 75%  1.5 GB of 2 GB\n"],
  [false, "Downloading x (2 GB, 1 GB already here)\n  75%  1.5 GB of 2 GB\n"],
] as const)("progress where isTTY is %s", async ([isTTY, text]) => {
  vi.stubEnv("TERM", "xterm");
  const output = Object.assign(new PassThrough(), { isTTY });
  await withProgress(async (report) => {
    report({ kind: "download", source: "x", bytes: 2e9, kept: 1e9 });
    report({ kind: "advance", done: 1.5e9 });
  }, output);
  expect(String(output.read())).toContain(text);
});
