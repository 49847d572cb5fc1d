// Loaded into `review` with --import, to time what a capable model costs. The real model does all the work, and only
// its decisions are replaced: every answer is no, except that with BENCH_FINDING the first is yes, for one finding.
import { LocalModel } from "../../dist/engine/local-model.js";

const { read } = LocalModel.prototype;
let owesFinding = !!process.env.BENCH_FINDING;
let hasFinding = false;

LocalModel.prototype.read = function (...prompt) {
  const reading = read.apply(this, prompt);
  return {
    ...reading,
    async choose(...call) {
      await reading.choose(...call);
      const answer = owesFinding ? [1, 0] : [0, 1];
      owesFinding = false;
      return answer;
    },
    async write(ask, grammar, maxTokens) {
      const isVerifier = !!ask.answerStart;
      // Asked for a second finding, it reads the ask and writes the one token that declining takes.
      if (hasFinding && !isVerifier) return reading.write(ask, grammar, 1).then(() => "none");
      hasFinding = true;
      return reading.write(ask, grammar, maxTokens);
    },
  };
};
