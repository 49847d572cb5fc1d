import type { LlamaModel, Token } from "node-llama-cpp";
import { ReviewError } from "../domain/errors.js";
import type { Ask } from "../domain/model.js";

/** Text from the middle of a prompt, with no token in it that the chat template gives a meaning. */
export function tokenizeText(model: LlamaModel, text: string): Token[] {
  return model.tokenize(text, false, "trimLeadingSpace").flatMap((token) => {
    // llama.cpp finds user-defined tokens, such as `<think>`, even in plain text.
    if (!model.getTokenAttributes(token).userDefined) return [token];
    const marker = [...model.detokenize([token], true)];
    if (marker.length < 2 || marker.join("").trim() === "") return [token];
    return [marker.slice(0, 1), marker.slice(1)].flatMap((piece) => tokenizeText(model, piece.join("")));
  });
}

/** What follows the unit. `closing` ends the user's turn. */
export function askTokens(model: LlamaModel, { question, answerStart = "" }: Ask, closing: readonly Token[]): Token[] {
  return [...tokenizeText(model, question), ...closing, ...tokenizeText(model, answerStart)];
}

/** For each option, the tokens that can start it: as given or capitalised, with or without a space. */
export function openingTokens(model: LlamaModel, options: readonly string[]): Token[][] {
  const candidates = options.map((option) => {
    const spellings = [option, option.charAt(0).toUpperCase() + option.slice(1)].flatMap((word) => [word, ` ${word}`]);
    return new Set(spellings.flatMap((spelling) => tokenizeText(model, spelling).slice(0, 1)));
  });
  return candidates.map((own) => {
    const distinct = [...own].filter((token) => candidates.every((other) => other === own || !other.has(token)));
    if (distinct.length > 0) return distinct;
    throw new ReviewError(`This model's first token cannot tell ${options.join(" from ")}; choose another model.`);
  });
}
