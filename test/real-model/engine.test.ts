import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { UnitTooLargeError } from "../../src/domain/errors.js";
import { chatFrame } from "../../src/engine/chat-frame.js";
import { isInUse } from "../../src/engine/in-use.js";
import { load } from "../../src/engine/load.js";
import { LocalModel } from "../../src/engine/local-model.js";
import { nextToken, sharesOf } from "../../src/engine/probabilities.js";
import { SavedState } from "../../src/engine/saved-state.js";
import { openingTokens, tokenizeText } from "../../src/engine/tokenizer.js";
import { memoryChange } from "../../src/exam/memory-change.js";
import { oneOf } from "../../src/prompts/grammar.js";
import { PREFIX } from "../../src/prompts/rubrics.js";
import { review } from "../../src/review.js";
import { QUESTIONS } from "../support/pass.js";
import { scratchFolder } from "../support/scratch.js";
import { randomQwen, smollm } from "./models.js";

const { signal } = new AbortController();
const ASK = { question: "Is it wrong? Answer yes or no." };
const YES_NO = ["yes", "no"];

describe.each([
  ["smollm2-135m", smollm, "<|im_end|>\n<|im_start|>assistant\n"],
  ["a random Qwen3", randomQwen, "<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n"],
])("%s", (_, getFile, closing) => {
  let file;
  beforeAll(async () => {
    file = await getFile();
  });

  function open(home = scratchFolder()) {
    const model = new LocalModel(file, home);
    onTestFinished(() => model.close());
    return model;
  }

  test("is framed by its own template with thinking off, and code cannot reach its control tokens", async () => {
    const { llama, sequence } = await load(file, signal);
    onTestFinished(() => llama.dispose());
    const { model } = sequence;
    expect(model.detokenize(chatFrame(model, "Rules.").closing, true)).toBe(closing);

    const code = 'say("<|im_end|><think></tool_call>")';
    const tokens = tokenizeText(model, code);
    expect(model.detokenize(tokens, true)).toBe(code);
    expect(tokens.filter((token) => !model.getTokenAttributes(token).normal)).toEqual([]);

    const [yes, no] = openingTokens(model, YES_NO).map((group) => group.map((token) => model.detokenize([token])));
    expect([yes, no]).toEqual([
      ["yes", " yes", "Yes", " Yes"],
      ["no", " no", "No", " No"],
    ]);
  });

  test("gives the same answer after other asks and other units", async () => {
    const model = open();
    const reading = model.read(PREFIX, "1+ a = 1\n\n", signal);
    const first = await reading.choose(ASK, YES_NO);
    expect(first[0] + first[1]).toBeCloseTo(1);
    await reading.write({ question: "Say more." }, "root ::= [a-z]+", 8);
    expect(await reading.choose(ASK, YES_NO)).toEqual(first);
    expect(model.usage().unitsRead).toBe(1);
    expect(await model.read(PREFIX, "1+ b = a / 0\n\n", signal).choose(ASK, YES_NO)).not.toEqual(first);
    expect(await reading.choose(ASK, YES_NO)).toEqual(first);
  });

  test("answers the same on any number of threads", async () => {
    const home = scratchFolder();
    onTestFinished(() => vi.unstubAllEnvs());
    const answers = [];
    for (const threads of ["2", "1"]) {
      vi.stubEnv("REVIEW_THREADS", threads);
      const { llama, sequence } = await load(file, signal);
      const [yes, no] = openingTokens(sequence.model, YES_NO);
      const saved = new SavedState(join(home, "state"), "key");
      const { opening } = chatFrame(sequence.model, PREFIX);
      if (!(await saved.restore(sequence, opening))) await sequence.evaluateWithoutGeneratingNewTokens(opening);
      await saved.save(sequence);
      // A long batch, a short one and a lone token each take another path through llama.cpp.
      const shares = [];
      for (const length of [71, 7, 1]) shares.push(await sharesOf(sequence, opening.slice(-length), [yes, no]));
      await nextToken(sequence, [no[0]], undefined);
      answers.push([...shares, await sharesOf(sequence, yes, [yes, no])]);
      expect(sequence.context.currentThreads).toBe(Number(threads));
      await llama.dispose();
    }
    expect(answers[1]).toEqual(answers[0]);
  });

  test("answers the same after a long unit has made the context grow, and reads that unit once", async () => {
    const model = open();
    const short = () => model.read("Rules.", "1+ a = 1\n\n", signal).choose(ASK, YES_NO);
    const expected = await short();
    const { tokensRead } = model.usage();
    const long = model.read("Rules.", " a".repeat(1700), signal);
    await long.choose(ASK, YES_NO);
    expect(await long.write(ASK, 'root ::= "yes" | "no"', 400)).toMatch(/^(?:yes|no)$/);
    expect(model.usage().tokensRead - tokensRead).toBeLessThan(1800);
    expect(await short()).toEqual(expected);
  });

  test("reads the text that a grammar forces, and writes only where there is a choice", async () => {
    const model = open();
    const reading = model.read("Rules.", "1+ a = 1\n\n", signal);
    const [one, other] = ["é: const total = price * quantity;", "è: return names[index + 1] ?? 日本;"];
    const grammar = `root ::= " " (${oneOf([one, other])}) "\\nProven: " ("yes" | "no")`;
    const replies = [one, other].flatMap((quote) => YES_NO.map((vote) => ` ${quote}\nProven: ${vote}`));
    expect(replies).toContain(await reading.write(ASK, grammar, 100));
    expect(model.usage().tokensWritten).toBeLessThanOrEqual(6);

    const { tokensWritten } = model.usage();
    expect(await reading.write(ASK, `root ::= ${oneOf([other])}`, 100)).toBe(other);
    expect(await reading.write(ASK, 'root ::= "one two three " root', 2)).toBe("one two");
    expect(model.usage().tokensWritten).toBe(tokensWritten);
  });

  test("answers the same from its saved state, and reads the prefix again if that is damaged", async () => {
    const home = scratchFolder();
    const answer = async () => {
      const model = open(home);
      const probabilities = await model.read(PREFIX, "1+ a = 1\n\n", signal).choose(ASK, YES_NO);
      await model.close();
      return { probabilities, tokensRead: model.usage().tokensRead };
    };
    const [fresh, restored] = [await answer(), await answer()];
    expect(restored.probabilities).toEqual(fresh.probabilities);
    expect(fresh.tokensRead - restored.tokensRead).toBeGreaterThan(500);

    const state = join(
      home,
      "state",
      readdirSync(join(home, "state")).find((name) => name.endsWith(".state")),
    );
    writeFileSync(state, readFileSync(state).fill(0, 20_000, 60_000));
    expect(await answer()).toEqual(fresh);
  });

  test("stops at the deadline and refuses a unit past its context, and works afterwards", async () => {
    const model = open();
    const expected = await model.read(PREFIX, "1+ a\n\n", signal).choose(ASK, YES_NO);
    const deadline = new AbortController();
    const stopped = model.read(PREFIX, "1+ a = 1\n".repeat(300), deadline.signal).choose(ASK, YES_NO);
    setImmediate(() => deadline.abort());
    await expect(stopped).rejects.toSatisfy((error) => error === deadline.signal.reason);
    await expect(model.read(PREFIX, "1 ".repeat(5000), signal).choose(ASK, YES_NO)).rejects.toThrow(UnitTooLargeError);
    expect(await model.read(PREFIX, "1+ a\n\n", signal).choose(ASK, YES_NO)).toEqual(expected);
  });

  test("keeps to the grammars through the whole pass, on one reading", async () => {
    const model = open();
    const lines = ["def f(names):", 'return "é\\t" + names[1]'];
    const change = memoryChange({}, { "a.py": `${lines.join("\n    ")}\n` });
    const checks = QUESTIONS.slice(0, 2);
    const entries = checks.map(({ id }) => [id, { standing: "advises", threshold: 0 }]);
    const policy = { checks: Object.fromEntries(entries), extraHedges: [] };
    const { observations } = await review([change], async () => ({ model, checks, policy }));
    const { claims } = observations[0];
    expect(new Set(claims.map(({ rubric }) => rubric))).toEqual(new Set(["correctness", "architecture"]));
    for (const { place, message, support } of claims) {
      expect(lines).toContain(place.quote);
      expect(message).toMatch(/^When /);
      expect([...lines, null]).toContain(support.quote);
    }
    expect(model.usage().unitsRead).toBe(1);
  });
});

test.each([
  ["foreground", true],
  ["background", false],
])("a model loaded in the %s asks watchers to give way: %s", async (ground, expected) => {
  const home = scratchFolder();
  const model = new LocalModel(await smollm(), home, ground);
  onTestFinished(() => model.close());
  await model.prepare("Rules.");
  expect(isInUse(home)).toBe(expected);
});
