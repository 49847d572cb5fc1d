import { join } from "node:path";
import { expect, vi } from "vitest";
import { LocalModel } from "../../src/engine/local-model.js";
import { withAdapter } from "../../src/lab/runs/adapter.js";
import { convertAdapter } from "../../src/lab/training/convert.js";
import { probesOf } from "../../src/lab/training/job.js";
import { agreementOf } from "../../src/lab/training/qualify.js";
import { probabilitiesOf } from "../../src/lab/training/trial.js";
import { chooseAdapter } from "../../src/models/adoption.js";
import { PREFIX } from "../../src/prompts/rubrics.js";
import { school } from "../lab/school.js";
import { labCommand, onProgress, rowsIn } from "../lab/support.js";
import { jsonLines } from "../support/folder.js";
import { test } from "../support/sandbox.js";
import { randomQwen, smollm } from "./models.js";

// A Python that has the trainer's requirements. CONTRIBUTING.md says how to get one.
const PYTHON = process.env.REVIEW_PYTHON;

async function readyToTrain(sandbox) {
  const made = await school(sandbox, 2);
  vi.stubEnv("NODE_OPTIONS", undefined);
  vi.stubEnv("REVIEW_MODEL", undefined);
  expect(labCommand(made.repo, ["train", "--install"], { env: { REVIEW_PYTHON: PYTHON } }).status).toBe(0);
  return made;
}

test.skipIf(!PYTHON)(
  "two real updates, converted, reloaded, and used in a review",
  { timeout: 480_000 },
  async ({ sandbox }) => {
    const base = await smollm();
    const { repo, lab, faulty } = await readyToTrain(sandbox);
    const args = ["train", "first", "--model", base.path, "--epochs", "2", "--rate", "0.001", "--format", "json"];
    const { json, output } = labCommand(repo, args);
    expect(json?.checkpoints, output).toMatchObject([{ qualified: true }]);
    const [{ outcome, settings, sha256 }] = json.checkpoints;
    expect(outcome.history).toHaveLength(2);
    expect(outcome.history[1].loss).toBeLessThan(outcome.history[0].loss);

    // The agreement is a test only if a wrong conversion fails it.
    const home = process.env.REVIEW_HOME;
    const probes = probesOf(rowsIn(lab.path("checkpoints/first/examples.jsonl")));
    const wrong = join(sandbox.path, "wrong.gguf");
    await convertAdapter(lab.path("checkpoints/first/peft/adapter_model.safetensors"), settings.alpha / 8, base, wrong);
    const misread = await probabilitiesOf(probes, (await withAdapter(base, wrong)).file, { lab, home, onProgress });
    expect(agreementOf(outcome, misread).passed).toBe(false);

    const adapter = { name: "first", sha256: sha256["first.gguf"], path: lab.path("checkpoints/first/first.gguf") };
    const name = await chooseAdapter(home, { ...base, reference: base.path }, adapter);
    const report = repo.report("--commit", faulty[0], "--rubric", "correctness", "--trace", "../trace.jsonl");
    expect([report.model.name, report.stats.units, report.notReviewed]).toEqual([name, 1, []]);
    const [yes] = jsonLines(repo.read("../trace.jsonl")).find(({ type }) => type === "choose").answer;
    const at = probes.findIndex(({ unit }) => unit.includes("ashFee - tax"));
    expect(Math.abs(yes - outcome.trained[at])).toBeLessThan(Math.abs(yes - outcome.base[at]));
  },
);

test("a seed draws a reply: the same for the same seed, and not always the likeliest", async ({ sandbox }) => {
  const model = new LocalModel(await smollm(), sandbox.path);
  const reading = model.read(PREFIX.slice(0, 80), "Change to a.js:\n1+ let a;\n\n", new AbortController().signal);
  const replies = [];
  for (const seed of [1, 1, 1000, undefined])
    replies.push(await reading.write({ question: "Describe it." }, "root ::= [a-z ]+", 12, seed));
  await model.close();
  expect(replies[0]).toBe(replies[1]);
  expect(new Set(replies).size).toBe(3);
});

test.skipIf(!PYTHON)("Qwen3's architecture trains and converts too", async ({ sandbox }) => {
  const { path } = await randomQwen();
  const { repo } = await readyToTrain(sandbox);
  const { json, output } = labCommand(repo, ["train", "--model", path, "--rate", "0.01", "--format", "json"]);
  expect(json?.checkpoints, output).toMatchObject([{ qualified: true }]);
  const [{ outcome }] = json.checkpoints;
  expect(agreementOf(outcome, outcome.base).passed).toBe(false);
});
