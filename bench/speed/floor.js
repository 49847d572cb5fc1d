// The floor: loads the model and reads each changed function once, with no instructions and no answer.
//
//   node floor.js MODEL.gguf < UNITS.json
import { json } from "node:stream/consumers";
import { bareModel } from "./bare-model.js";

const { model, sequence } = await bareModel(process.argv[2], 4096);
let tokensRead = 0;
for (const unit of await json(process.stdin)) {
  const tokens = model.tokenize(unit);
  await sequence.clearHistory();
  await sequence.evaluateWithoutGeneratingNewTokens(tokens);
  tokensRead += tokens.length;
}
console.log(JSON.stringify({ stats: { tokensRead, tokensWritten: 0 } }));
