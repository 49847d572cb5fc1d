import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gguf } from "@huggingface/gguf";
import { beforeEach, expect, vi } from "vitest";
import { LocalModel } from "../../src/engine/local-model.js";
import { freeze, openSplit, testUses } from "../../src/lab/corpus/edition.js";
import { setAside } from "../../src/lab/corpus/record.js";
import { openClone } from "../../src/lab/repositories.js";
import { adopt } from "../../src/lab/training/adopt.js";
import { convertAdapter } from "../../src/lab/training/convert.js";
import { probesOf } from "../../src/lab/training/job.js";
import { onPolicyLessons } from "../../src/lab/training/on-policy.js";
import { runTrainer } from "../../src/lab/training/python.js";
import { agreementOf } from "../../src/lab/training/qualify.js";
import { separationsOf } from "../../src/lab/training/separation.js";
import { twinsOf } from "../../src/lab/training/specimens.js";
import { adoptionToText } from "../../src/lab/training/text.js";
import { train } from "../../src/lab/training/train.js";
import { objectionsTo } from "../../src/lab/training/verdict.js";
import { adaptedHash } from "../../src/models/adapted.js";
import { choose } from "../../src/models/choose.js";
import { convertModel } from "../../src/models/convert/convert.js";
import { locateModel } from "../../src/models/locate.js";
import { randomTensor, safetensors, writeFiles } from "../models/tiny-llama.js";
import { jsonLines } from "../support/folder.js";
import { test } from "../support/sandbox.js";
import { scriptedModel } from "../support/scripted-model.js";
import { school } from "./school.js";
import { labCommand, onProgress, rowsIn } from "./support.js";

// test/real-model/training.test.ts runs the real trainer and engine. Here both are stand-ins, and the exam is short.
vi.mock("../../src/lab/training/python.js", () => ({ requireTrainer() {}, runTrainer: vi.fn() }));
vi.mock("../../src/lab/training/job.js", async (original) => ({ ...(await original()), writeJob() {} }));
vi.mock("../../src/exam/run.js", async (original) => {
  const { examineFiles } = await original();
  const briefly = ({ home }) => ({ home, limit: 2, scorecardFolder: join(home, "unused") });
  return { examineFiles: (files, request) => examineFiles(files, briefly(request)) };
});
vi.setConfig({ testTimeout: 180_000 });

const FINDS = { line: "Fee - tax", message: "When a levy is due, the sum is too low." };
const lora = (module, half) => `base_model.model.model.layers.1.self_attn.${module}.lora_${half}.weight`;
/** What the model says without an adapter, and with one. */
let says;

beforeEach(() => {
  says = { base: [], trained: [] };
  vi.spyOn(LocalModel.prototype, "read").mockImplementation(function (...prompt) {
    return scriptedModel(this.file.adapterPath ? says.trained : says.base).read(...prompt);
  });
  runTrainer.mockReset().mockImplementation(async (folder) => {
    const probes = probesOf(rowsIn(join(folder, "examples.jsonl")));
    const answers = (faults) =>
      Promise.all(
        probes.map(async ({ unit, ask, answer }) => {
          const reading = scriptedModel(faults).read("", unit, new AbortController().signal);
          return (await reading.choose(ask))[answer];
        }),
      );
    const weights = safetensors([[lora("v_proj", "A"), randomTensor([2, 64], runTrainer.mock.calls.length)]], "F32");
    await writeFiles(join(folder, "peft"), { "adapter_model.safetensors": weights });
    const history = [{ loss: 1, tokens: 1, seconds: 1 }];
    const outcome = {
      history,
      device: "cpu",
      processes: 1,
      base: await answers(says.base),
      trained: await answers(says.trained),
    };
    writeFileSync(join(folder, "result.json"), JSON.stringify(outcome));
  });
});

const home = () => process.env.REVIEW_HOME;
const trainIn = (lab, wishes) => train(lab, { name: "first", seed: 1, home: home(), onProgress, ...wishes });
const adoptIn = (lab, wishes) => adopt(lab, { budget: 120, home: home(), onProgress, ...wishes });
const examplesIn = (lab, name = "first") =>
  rowsIn(lab.path(`checkpoints/${name}/examples.jsonl`)).flatMap(({ examples }) => examples);
const withTestSplit = (record, name) => ({ ...record, split: name === "ash" ? "train" : "test" });

test("a fault is taught beside its fixed twin, in the prompts that the hook uses", async ({ sandbox }) => {
  const { repo, lab, faulty } = await school(sandbox, 1);
  const [checkpoint] = (await trainIn(lab, { slips: 1 })).checkpoints;
  const examples = examplesIn(lab);
  const taught = (source) =>
    examples.filter((one) => one.source === source).map((one) => one.reply ?? one.options[one.answer]);
  expect(taught("faulty")).toEqual(["yes", "2 important", " return ashFee - tax;\nProven: yes"]);
  expect(taught("fixed")).toEqual(["no", " none"]);
  expect(taught("clean")).toEqual(["no", " none"]);
  expect(taught("synthetic")).toEqual(["yes", "2 important", expect.stringContaining("ashs.size > ashs.room")]);

  const [question, finding, verifier] = examples.filter(({ source }) => source === "faulty");
  expect(examples.find(({ source }) => source === "fixed").unit).toBe(question.unit.replace("Fee - tax", "Fee + tax"));
  sandbox.script({ faults: [{ ...FINDS, message: verifier.ask.question.split(": ").at(-1) }] });
  repo.review(["--commit", faulty[0], "--rubric", "correctness", "--trace", "../trace.jsonl"]);
  const trace = jsonLines(repo.read("../trace.jsonl"));
  expect(trace.find(({ type }) => type === "read").text).toBe(question.unit);
  expect(trace.flatMap(({ ask }) => ask ?? []).slice(0, 3)).toEqual([question.ask, finding.ask, verifier.ask]);

  expect(checkpoint).toMatchObject({ qualified: true, parent: null, corpus: { edition: 1 }, settings: { seed: 1 } });
  expect(Object.keys(checkpoint.sha256)).toEqual(["examples.jsonl", "peft/adapter_model.safetensors", "first.gguf"]);
});

test("a twin that still holds another fault is not taught as sound", async ({ sandbox }) => {
  const { repo, lab } = await school(sandbox, 1);
  const { task, reference } = openSplit(lab, { edition: 1, split: "train" }).find((one) => one.reference.faults[0]);
  const [fault] = reference.faults;
  const sourcesWith = async (...faults) => Object.keys(await twinsOf(await openClone(repo.path), task, fault, faults));
  expect(await sourcesWith(fault)).toEqual(["faulty", "fixed"]);
  expect(await sourcesWith(fault, { ...fault, id: "other" })).toEqual(["faulty"]);
});

test("other splits, negative controls and quarantined records are never taught", async ({ sandbox }) => {
  const places = {
    ash: (record) => record,
    birch: (record) => ({ ...record, split: "test" }),
    cedar: (record) => ({ ...record, split: "dev" }),
    elm: (record) => ({ ...record, outcome: "refuted", role: "negative control" }),
    fir: (record) => setAside(record, "quarantined", "doubted"),
  };
  const { lab } = await school(sandbox, 5, (record, name) => places[name]({ ...record, split: "train" }));
  await trainIn(lab, { slips: 1 });
  expect(new Set(examplesIn(lab).map(({ unit }) => /Change to src\/([a-z]+)/.exec(unit)[1]))).toEqual(new Set(["ash"]));
  expect(testUses(lab)).toEqual([]);
  await expect(trainIn(lab, { name: "none", holdOut: "school" })).rejects.toThrow("both faulty and sound code");
  await expect(trainIn(lab, { name: "none", holdOut: "school,shool" })).rejects.toThrow('no repository called "shool"');
});

test("an accepted finding on staged text is taught under its own rubric", async ({ sandbox }) => {
  const { repo, lab, records } = await school(sandbox, 1);
  const quote = "for (const id of ids) load(id);";
  const object = repo.stage({ "src/all.js": `${quote}\n` }).git("rev-parse", ":src/all.js");
  const anchor = { repository: "school", base: repo.head(), head: null, path: "src/all.js", object, line: 1, quote };
  const accepted = { ...records.find(({ role }) => role === "good example"), id: "accepted", task: null, links: [] };
  freeze(
    lab,
    [...records, { ...accepted, rubric: "efficiency", anchor }],
    openSplit(lab, { edition: 1, split: "train" }),
  );
  await trainIn(lab);
  const asked = examplesIn(lab).filter(({ ask, options }) => options && ask.question.includes("efficiency"));
  expect(asked.map(({ source, answer, unit }) => [source, answer, unit.includes(quote)]).sort()).toEqual([
    ["clean", 1, false],
    ["faulty", 0, true],
  ]);
});

test("training refuses a corpus that is not ready, resumes, and keeps a name to one plan", async ({ sandbox }) => {
  const { lab, repo } = await school(sandbox, 1);
  expect(labCommand(repo, ["train"]).stderr).toContain("run `review lab train --install`");
  runTrainer.mockRejectedValueOnce(new Error("killed"));
  await expect(trainIn(lab)).rejects.toThrow("killed");
  await expect(adoptIn(lab, { name: "first" })).rejects.toThrow("first is not trained");
  await expect(trainIn(lab, { seed: 2 })).rejects.toThrow("planned with other settings");
  expect(await trainIn(lab)).toEqual(await trainIn(lab));
  expect(runTrainer).toHaveBeenCalledTimes(2);

  appendFileSync(lab.path("corpus/1/train/claims.jsonl"), "\n");
  await expect(trainIn(lab, { name: "second" })).rejects.toThrow("The corpus is not ready");
});

test("a checkpoint whose parent was altered is kept, marked and not adopted", async ({ sandbox }) => {
  const { lab, repo } = await school(sandbox, 2, withTestSplit);
  const [parent] = (await trainIn(lab)).checkpoints;
  const [child] = (await trainIn(lab, { name: "second", from: "first" })).checkpoints;
  expect(child).toMatchObject({ qualified: true, parent: { name: "first", sha256: parent.sha256["first.gguf"] } });

  appendFileSync(lab.path("checkpoints/first/examples.jsonl"), "\n");
  await expect(adoptIn(lab)).rejects.toThrow("second is not qualified, so it cannot be adopted: its parent, first,");
  expect(labCommand(repo, ["train", "--list"]).stdout.match(/UNQUALIFIED/g)).toHaveLength(2);
  expect(existsSync(lab.path("checkpoints/second/second.gguf"))).toBe(true);
});

test("each round draws from the one before it, and learns only what the reviewer said", async ({ sandbox }) => {
  const { lab } = await school(sandbox, 1);
  says.base = says.trained = [{ ...FINDS, score: 0.5 }];
  const { checkpoints, rounds } = await trainIn(lab, { name: "own", rounds: 2, samples: 8 });
  const [first, second] = checkpoints;
  expect(rounds.map(({ reviews, tasksTaught }) => [reviews, tasksTaught])).toEqual([
    [16, 1],
    [16, 1],
  ]);
  const drawers = (name) =>
    new Set(rowsIn(lab.path(`checkpoints/${name}/samples.jsonl`)).map(({ drawnBy }) => drawnBy));
  expect([drawers("own-1"), drawers("own-2")]).toEqual([
    new Set([first.base.sha256]),
    new Set([adaptedHash(first.base, second.parent)]),
  ]);

  const signs = new Set(
    examplesIn(lab, "own-1").map((one) => `${one.reply ?? one.options[one.answer]} ${Math.sign(one.weight)}`),
  );
  expect(signs).toEqual(
    new Set(["yes 1", `2 important ${FINDS.message} 1`, " return ashFee - tax;\nProven: yes 1", "none 1", "no -1"]),
  );
  // Nobody has labelled any saved finding.
  expect(first).toMatchObject({ qualified: false, onPolicy: { policy: { name: "default", version: 1 } } });
  expect(first.tests.map(({ passed, found }) => passed || found)).toEqual([
    true,
    expect.stringContaining("judge, mechanical, is not qualified"),
    true,
  ]);
});

test("reviews that were cut short, or all equal, teach nothing", () => {
  const sample = (ending, reward) => ({ task: "t", ending, reward, said: [{ reply: ending }] });
  const lessonsOf = (...samples) => onPolicyLessons(samples, [{ task: { id: "t", repository: "r" } }]);
  expect(lessonsOf(sample("empty", 0), sample("empty", 0), sample("incomplete", 1), sample("failed", -1))).toEqual([]);
  expect(lessonsOf(sample("empty", 0), sample("non-empty", 1), sample("incomplete", 1))[0].examples).toEqual([
    { reply: "empty", weight: -0.5 },
    { reply: "non-empty", weight: 0.5 },
  ]);
});

test("a better model is adopted, reviews commits, is tied to its base, and can be undone", async ({ sandbox }) => {
  const { lab, repo } = await school(sandbox, 7, withTestSplit);
  says.trained = [FINDS];
  await trainIn(lab);
  const few = await adoptIn(lab, { limit: 6 });
  expect([few.adopted, few.objections]).toEqual([null, ["it shows no gain beyond the noise on the test split"]]);

  const adoption = await adoptIn(lab);
  expect(adoption).toMatchObject({ objections: [], evidence: { gain: { mean: 1, pairs: 6 } } });
  expect(adoption.compared.contrasts[0].factors).toEqual(["adapter"]);
  expect(adoption.separation[0]).toMatchObject({ faulty: 6, sound: 12, base: { value: 0.5 }, trained: { value: 1 } });
  expect(adoptionToText(adoption)).toContain("review lab adopt --undo");
  expect(testUses(lab).map(({ use }) => use)).toContain("adopt first");

  vi.stubEnv("REVIEW_MODEL", undefined);
  const model = await locateModel(home());
  expect([model.path, basename(model.adapterPath)]).toEqual([sandbox.modelFile, `${adoption.adopted}.gguf`]);
  expect(repo.report("--commit", "HEAD").model).toEqual({ name: adoption.adopted, sha256: model.sha256 });

  expect(repo.review(["lock"]).output).toContain("a lock cannot pin");
  await trainIn(lab, { name: "same" });
  expect(await adoptIn(lab, { name: "same" })).toMatchObject({ rival: adoption.adopted, adopted: null });

  const original = readFileSync(sandbox.modelFile);
  await convertModel(join(sandbox.path, "weights"), "q4_0", sandbox.modelFile, () => {});
  expect(repo.review(["--commit", "HEAD"])).toMatchObject({
    status: 2,
    output: expect.stringContaining("trained on other weights"),
  });
  await expect(adoptIn(lab)).rejects.toThrow("has other weights");
  writeFileSync(sandbox.modelFile, original);

  expect(labCommand(repo, ["adopt", "--undo"]).status).toBe(0);
  expect(repo.report("--commit", "HEAD").model.name).toBe("scripted");
  expect(labCommand(repo, ["adopt", "--undo"]).stderr).toContain("nothing to undo");

  await choose(home(), adoption.adopted);
  expect(repo.review(["model", "remove", adoption.adopted]).status).toBe(0);
  expect((await locateModel(home())).name).toBe("scripted");
});

test("a gain does not make up for a false block", async ({ sandbox }) => {
  const { lab } = await school(sandbox, 7, withTestSplit);
  says.trained = [FINDS, { line: "elms.size", message: "When `elms` is null, it throws." }];
  await trainIn(lab);
  expect(await adoptIn(lab)).toMatchObject({
    adopted: null,
    objections: ["it has more false blocks on the test split"],
  });
  await expect(adoptIn(lab, { limit: 4 })).rejects.toThrow("no smaller --limit");
  expect(existsSync(join(home(), "models", ".chosen.json"))).toBe(false);

  await convertModel(join(sandbox.path, "weights"), "q4_0", join(sandbox.path, "other.gguf"), () => {});
  await choose(home(), join(sandbox.path, "other.gguf"));
  await expect(adoptIn(lab)).rejects.toThrow("Reviews use other");
});

const NONE = { test: 0, exam: 0 };
const BETTER = {
  gain: { low: 0.1 },
  testFaults: { onlyFirst: 0, onlySecond: 9, p: 0.004 },
  falseBlocks: { base: NONE, trained: NONE },
  unreviewed: { base: 0, trained: 0 },
  baseCutShort: 0,
  controls: 20,
  examFaults: { onlyFirst: 2, onlySecond: 1, p: 1 },
};

test.for([
  [{}, []],
  [{ gain: { low: 0 } }, [/no gain/]],
  [{ baseCutShort: 4 }, [/no gain/]],
  [{ controls: 0 }, [/no clean control/]],
  [{ falseBlocks: { base: NONE, trained: { test: 0, exam: 1 } } }, [/false blocks in the exam/]],
  [{ unreviewed: { base: 0, trained: 1 } }, [/unreviewed/]],
  [{ examFaults: { onlyFirst: 9, onlySecond: 0, p: 0.004 } }, [/fewer faults/]],
])("objections to %j", ([change, expected]) => {
  expect(objectionsTo({ ...BETTER, ...change })).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("the engine must agree with the trainer, also where both are confident", () => {
  const trainer = { base: [0.5, 0.5], trained: [0.99, 0.4] };
  const passes = (engine) => agreementOf(trainer, engine).passed;
  expect([[0.989, 0.42], [0.95, 0.4], [0.5, 0.5], [NaN, 0.4], []].map(passes)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a model that only measures the prompt does no better than the length does", () => {
  const scored = [1, 2, 3].flatMap((n) => [
    { task: `f${n}`, source: "faulty", base: 0.5, trained: 10 * n, length: 10 * n },
    { task: `f${n}`, source: "fixed", base: 0.5, trained: 10 * n, length: 10 * n },
    { task: `c${n}`, source: "clean", base: 0.5, trained: n, length: n },
  ]);
  expect(
    separationsOf(scored).map(({ against, trained, length, gain }) => [
      against,
      trained.value,
      length.value,
      gain.value,
    ]),
  ).toEqual([
    ["all", 0.75, 0.75, 0.25],
    ["fixed", 0.5, 0.5, 0],
    ["clean", 1, 1, 0.5],
  ]);
});

test("conversion reorders the rows of B for queries and keys alone, each by its own heads", async ({ sandbox }) => {
  const rows = (count) => ({ shape: [count, 1], values: Float32Array.from({ length: count }, (_, row) => row) });
  const tensors = [
    [lora("q_proj", "B"), rows(64)],
    [lora("k_proj", "B"), rows(32)],
    [lora("v_proj", "B"), rows(32)],
    [lora("q_proj", "A"), rows(64)],
  ];
  const folder = await writeFiles(join(sandbox.path, "peft"), { weights: safetensors(tensors, "F32") });
  const target = join(folder, "out.gguf");
  await convertAdapter(join(folder, "weights"), 8, await locateModel(home()), target);
  const { metadata, tensorInfos, tensorDataOffset } = await gguf(target, { allowLocalFile: true });
  const bytes = readFileSync(target);
  const firstRows = ({ name, offset }) => [
    name,
    [0, 1, 2, 3, 17].map((row) => bytes.readFloatLE(Number(tensorDataOffset + offset) + 4 * row)),
  ];
  expect(metadata).toMatchObject({ "general.architecture": "llama", "adapter.type": "lora", "adapter.lora.alpha": 8 });
  expect(Object.fromEntries(tensorInfos.map(firstRows))).toEqual({
    "blk.1.attn_q.weight.lora_b": [0, 8, 1, 9, 24],
    "blk.1.attn_k.weight.lora_b": [0, 8, 1, 9, 24],
    "blk.1.attn_v.weight.lora_b": [0, 1, 2, 3, 17],
    "blk.1.attn_q.weight.lora_a": [0, 1, 2, 3, 17],
  });
});
