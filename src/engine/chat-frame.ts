import { Template } from "@huggingface/jinja";
import type { LlamaModel, Token } from "node-llama-cpp";
import { messageOf, ReviewError } from "../domain/errors.js";

/** The tokens that a model's own chat template puts around the user's turn. */
export interface ChatFrame {
  /** The instructions, up to where the user's text starts. */
  opening: Token[];
  /** From the end of the user's text to where the reply starts, with thinking off. */
  closing: Token[];
}

const USER_TEXT = "REVIEW_USER_TEXT_GOES_HERE";

export function chatFrame(model: LlamaModel, instructions: string): ChatFrame {
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens;
  const template = model.fileInfo.metadata.tokenizer?.chat_template;
  const [before, after] = frameText(template, instructions, { bos_token: bosString ?? "", eos_token: eosString ?? "" });
  const opening = model.tokenize(before, true);
  if (shouldPrependBosToken && bos !== null && opening[0] !== bos) opening.unshift(bos);
  return { opening, closing: model.tokenize(after, true, "trimLeadingSpace") };
}

/**
 * The template's own generation prompt. The library's chat wrappers render an empty reply instead,
 * which can put a thinking block before a model that was trained without one.
 */
export function frameText(template: string | undefined, instructions: string, markers: object): [string, string] {
  if (!template) throw unusable("it has no chat template");
  const user = (content: string): object => ({ role: "user", content });
  // Some templates refuse a system turn, and some drop it.
  const conversations = [
    [{ role: "system", content: instructions }, user(USER_TEXT)],
    [user(`${instructions}\n\n${USER_TEXT}`)],
  ];
  let problem = "its chat template drops the prompt";
  for (const messages of conversations) {
    try {
      const text = new Template(template).render({
        messages,
        add_generation_prompt: true,
        enable_thinking: false,
        ...markers,
      });
      const [before = "", after] = text.split(USER_TEXT);
      if (after !== undefined && before.includes(instructions)) return [before, after];
    } catch (error) {
      problem = `its chat template failed: ${messageOf(error)}`;
    }
  }
  throw unusable(problem);
}

function unusable(reason: string): ReviewError {
  return new ReviewError(
    `This model cannot review, as ${reason}; choose an instruct model from \`review model list\`.`,
  );
}
