import { z } from "zod";
import { unsupported } from "./source-files.js";

const Step = z.object({
  type: z.string(),
  individual_digits: z.boolean().default(false),
  add_prefix_space: z.boolean().default(true),
  use_regex: z.boolean().default(true),
  pattern: z.record(z.string(), z.string()).optional(),
  behavior: z.string().optional(),
  invert: z.boolean().default(false),
});

/** The parts of tokenizer.json that say how text is split and merged. */
export const Splitting = z.object({
  model: z.object({
    type: z.string().default("BPE"),
    byte_fallback: z.boolean().default(false),
    ignore_merges: z.boolean().default(false),
  }),
  normalizer: z.object({ type: z.string(), normalizers: z.array(z.unknown()).optional() }).nullish(),
  pre_tokenizer: Step.extend({ pretokenizers: z.array(Step).optional() }).nullish(),
});

const LLAMA3_PATTERN = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

// A GGUF file holds no splitting rules, only the name of a set built into llama.cpp. A near miss loads without error.
const BUILT_IN = new Map([
  ["ByteLevel", "gpt-2"],
  ["Digits, ByteLevel", "smollm"],
  [`Split(${LLAMA3_PATTERN}), ByteLevel(no regex), ignore_merges`, "llama-bpe"],
]);

/** The name that llama.cpp has for exactly these rules. */
export function preTokenizerName({ model, normalizer, pre_tokenizer }: z.output<typeof Splitting>): string {
  if (model.type !== "BPE" || model.byte_fallback) {
    throw unsupported(`a ${model.type === "BPE" ? "SentencePiece" : model.type} tokenizer, only byte-level BPE`);
  }
  if (normalizer && normalizer.normalizers?.length !== 0) {
    throw unsupported(`a tokenizer with the normalizer ${normalizer.type}`);
  }
  const steps = pre_tokenizer?.pretokenizers ?? (pre_tokenizer ? [pre_tokenizer] : []);
  const rules = [...steps.map(describe), ...(model.ignore_merges ? ["ignore_merges"] : [])].join(", ");
  const name = BUILT_IN.get(rules);
  if (!name) throw unsupported(`a tokenizer with the splitting rules [${rules}]`);
  return name;
}

function describe(step: z.output<typeof Step>): string {
  const settings: Record<string, (string | false | undefined)[]> = {
    Digits: [!step.individual_digits && "grouped"],
    ByteLevel: [step.add_prefix_space && "prefix space", !step.use_regex && "no regex"],
    Split: [step.pattern?.Regex ?? "text", step.behavior !== "Isolated" && step.behavior, step.invert && "inverted"],
  };
  const shown = Object.hasOwn(settings, step.type) && settings[step.type]?.filter(Boolean).join("; ");
  return shown ? `${step.type}(${shown})` : step.type;
}
