import { JinjaTemplateChatWrapper, type LlamaModel, LlamaText, type Token } from "node-llama-cpp";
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
  const { values } = render(model, instructions);
  const at = values.findIndex((value) => typeof value === "string" && value.includes(USER_TEXT));
  if (at < 0) throw unusable("its chat template drops the user's text");
  const [before = "", after = ""] = String(values[at]).split(USER_TEXT);
  return {
    opening: LlamaText([...values.slice(0, at), before]).tokenize(model.tokenizer),
    closing: LlamaText([after, ...values.slice(at + 1)]).tokenize(model.tokenizer, "trimLeadingSpace"),
  };
}

function render(model: LlamaModel, instructions: string): LlamaText {
  const template = model.fileInfo.metadata.tokenizer?.chat_template;
  if (!template) throw unusable("it has no chat template");
  try {
    const wrapper = new JinjaTemplateChatWrapper({ template, reasoning: false, tokenizer: model.tokenizer });
    return wrapper.generateContextState({
      chatHistory: [
        { type: "system", text: instructions },
        { type: "user", text: USER_TEXT },
        { type: "model", response: [] },
      ],
    }).contextText;
  } catch (error) {
    throw unusable(`its chat template failed: ${messageOf(error)}`);
  }
}

function unusable(reason: string): ReviewError {
  return new ReviewError(
    `This model cannot review, as ${reason}; choose an instruct model from \`review model list\`.`,
  );
}
