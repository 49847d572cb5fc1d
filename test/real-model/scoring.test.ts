import { expect, onTestFinished, test } from "vitest";
import { load } from "../../src/engine/load.js";
import { LocalModel } from "../../src/engine/local-model.js";
import { logLikelihood } from "../../src/engine/probabilities.js";
import { scratchFolder } from "../support/scratch.js";
import { smollm } from "./models.js";

const { signal } = new AbortController();

test("a token's log-likelihood is that of the full distribution, also when it is not the likeliest", async () => {
  const { llama, sequence } = await load(await smollm(), signal);
  onTestFinished(() => llama.dispose());
  const [first] = sequence.model.tokenize("The");
  const [answer] = await sequence.controlledEvaluate([[first, { generateNext: { probabilities: true } }]]);
  const ranked = [...answer.next.probabilities];
  for (const [token, probability] of [ranked[0], ranked[500]]) {
    await sequence.clearHistory();
    expect(await logLikelihood(sequence, [first], [token])).toBeCloseTo(Math.log(probability), 2);
  }
});

test("the model prefers the line that was meant, and has no preference between equals", async () => {
  const model = new LocalModel(await smollm(), scratchFolder());
  onTestFinished(() => model.close());
  const slip = "    return width * width\n";
  const reading = model.read("Review this.", `def area(width, height):\n${slip}\n`, signal);
  const edits = ["    return width * height\n", "    return zebra $$ qq\n", slip].map((replacement) => ({
    fromEnd: slip.length + 1,
    length: slip.length,
    replacement,
  }));
  const [meant, nonsense, same] = await reading.score(edits);
  expect(meant).toBeGreaterThan(4);
  expect(nonsense).toBeLessThan(-10);
  expect(same).toBe(0);
});
