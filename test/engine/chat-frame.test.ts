import { expect, test } from "vitest";
import { frameText } from "../../src/engine/chat-frame.js";

const TURNS = "{% for m in messages %}[{{ m.role }}]{{ m.content }}{{ eos_token }}{% endfor %}";
const REPLY = "{% if add_generation_prompt %}[assistant]{% endif %}";
const frame = (template) => frameText(template, "Rules.", { eos_token: "</s>" });

test("the frame is the template's own generation prompt, with thinking off", () => {
  const thinking = "{% if enable_thinking is false %}<think></think>{% endif %}";
  expect(frame(TURNS + REPLY + thinking)).toEqual(["[system]Rules.</s>[user]", "</s>[assistant]<think></think>"]);
});

test.each([
  ["refuses", `{% if messages[0].role == "system" %}{{ raise_exception("no") }}{% endif %}${TURNS}`],
  ["drops", '{% for m in messages if m.role == "user" %}[user]{{ m.content }}{{ eos_token }}{% endfor %}'],
])("where the template %s a system turn, the instructions open the user's", (_, template) => {
  expect(frame(template + REPLY)).toEqual(["[user]Rules.\n\n", "</s>[assistant]"]);
});

test.each([undefined, "{% if"])("a model with the template %j is refused", (template) => {
  expect(() => frame(template)).toThrow(/cannot review, as it.* chat template.*choose an instruct model/);
});
