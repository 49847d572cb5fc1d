import { join } from "node:path";
import { vi } from "vitest";
import { convertModel } from "../../src/models/convert/convert.js";
import { randomTensor, tinyLlama, writeFiles } from "../models/tiny-llama.js";
import { ENTRY } from "../support/folder.js";
import { expectNotReviewed } from "../support/outcomes.js";
import { faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";

const HEADS = 256;
const WIDTH = HEADS * 256;

/** Its weights are small, but its context takes 1 GiB. */
function greedyLlama() {
  return tinyLlama({
    config: { num_attention_heads: HEADS, num_key_value_heads: HEADS, head_dim: WIDTH / HEADS },
    edit(tensors) {
      const [into, out] = [randomTensor([WIDTH, 64], 1), randomTensor([64, WIDTH], 2)];
      for (const name of tensors.keys())
        if (name.includes("self_attn")) tensors.set(name, name.includes("o_proj") ? out : into);
    },
  });
}

test.runIf(process.platform === "linux")(
  "llama.cpp with too little memory for the model says so, and the commit goes on",
  async ({ repo, sandbox }) => {
    await convertModel(
      await writeFiles(join(sandbox.path, "greedy"), greedyLlama()),
      "q8_0",
      sandbox.modelFile,
      () => {},
    );
    vi.stubEnv("NODE_OPTIONS", undefined);
    vi.stubEnv("REVIEW_GPU", "off");
    const hook = `#!/bin/sh\nulimit -d ${2 ** 20}\nexec '${process.execPath}' '${ENTRY}' hook pre-commit\n`;
    repo.write({ ".git/hooks/pre-commit": hook }, 0o755);
    expectNotReviewed(repo.stage({ "a.js": faulty("a") }).commit(), "too little free memory");
  },
);

test("a reviewing process that runs out of heap is a crash, and the commit goes on", ({ repo }) => {
  repo.install().stage({ "a.js": "f();\n".repeat(200_000) });
  vi.stubEnv("NODE_OPTIONS", `${process.env.NODE_OPTIONS} --max-old-space-size=32`);
  expectNotReviewed(repo.commit(), "The review crashed");
});
