import { join } from "node:path";
import { z } from "zod";
import type { LlamaConfig } from "./config.js";
import { field, type Metadata } from "./gguf-header.js";
import { preTokenizerName, Splitting } from "./pre-tokenizer.js";
import { damaged, parseJson, readOptional, unsupported } from "./source-files.js";

export const TOKENIZER_FILES = ["tokenizer.json", "tokenizer_config.json", "chat_template.jinja"];

// llama_token_type in llama.h.
const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };

const id = z.int().nonnegative();
const Processor = z.object({
  single: z.array(z.object({ SpecialToken: z.object({ id: z.string() }).optional() })).optional(),
});
const Vocabulary = z.object({
  added_tokens: z.array(z.object({ id, content: z.string(), special: z.boolean().default(false) })).default([]),
  post_processor: Processor.extend({ processors: z.array(Processor).default([]) }).nullish(),
  model: z.object({
    // Not z.record, which would drop the token "__proto__".
    vocab: z
      .custom<object>((value) => value instanceof Object)
      .transform((vocab): unknown => Object.entries(vocab))
      .pipe(z.array(z.tuple([z.string(), id]))),
    merges: z.array(z.union([z.string(), z.tuple([z.string(), z.string()]).transform((pair) => pair.join(" "))])),
  }),
});

const token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]).nullish();
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((templates) => templates.find(({ name }) => name === "default")?.template);
const Settings = z.object({
  bos_token: token,
  eos_token: token,
  unk_token: token,
  pad_token: token,
  add_bos_token: z.boolean().nullish(),
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
});

export async function readTokenizer(folder: string, config: LlamaConfig): Promise<Metadata> {
  const [text, settingsText, templateFile] = await Promise.all(
    TOKENIZER_FILES.map((file) => readOptional(join(folder, file))),
  );
  if (text === undefined)
    throw unsupported("a model without tokenizer.json, such as one with only SentencePiece files");
  const preTokenizer = preTokenizerName(parseJson("tokenizer.json", text, Splitting));
  const vocabulary = parseJson("tokenizer.json", text, Vocabulary);
  const settings = parseJson("tokenizer_config.json", settingsText ?? "{}", Settings);
  const { tokens, types } = listTokens(vocabulary, config.vocab_size);

  const idField = (content: string | null | undefined, fallback?: number | null) => {
    const index = content ? tokens.indexOf(content) : (fallback ?? -1);
    return tokens[index] === undefined ? undefined : field.uint32(index);
  };
  const processors = [vocabulary.post_processor, ...(vocabulary.post_processor?.processors ?? [])];
  const frame = processors.find((processor) => processor?.single)?.single;
  const chatTemplate = templateFile ?? settings.chat_template;
  return {
    "tokenizer.ggml.model": field.string("gpt2"),
    "tokenizer.ggml.pre": field.string(preTokenizer),
    "tokenizer.ggml.tokens": field.strings(tokens),
    "tokenizer.ggml.token_type": field.int32s(types),
    "tokenizer.ggml.merges": field.strings(vocabulary.model.merges),
    "tokenizer.ggml.bos_token_id": idField(settings.bos_token, config.bos_token_id),
    "tokenizer.ggml.eos_token_id": idField(settings.eos_token, config.eos_token_id),
    "tokenizer.ggml.unknown_token_id": idField(settings.unk_token),
    "tokenizer.ggml.padding_token_id": idField(settings.pad_token),
    "tokenizer.ggml.add_bos_token": field.bool(Boolean(frame ? frame[0]?.SpecialToken : settings.add_bos_token)),
    // Otherwise llama.cpp drops spaces before punctuation in what the model writes, which breaks quoted code.
    "tokenizer.ggml.clean_spaces": field.bool(false),
    "tokenizer.chat_template": chatTemplate ? field.string(chatTemplate) : undefined,
  };
}

function listTokens(vocabulary: z.output<typeof Vocabulary>, size: number): { tokens: string[]; types: number[] } {
  // The embedding may have more rows than there are tokens.
  const tokens = Array.from({ length: size }, (_, index) => `[PAD${index}]`);
  const types = tokens.map(() => TOKEN_TYPE.unused);
  const put = (index: number, content: string, type: number) => {
    if (index >= size) throw damaged("tokenizer.json", `has token ${index}, but config.json allows ${size} tokens`);
    tokens[index] = content;
    types[index] = type;
  };
  for (const [content, index] of vocabulary.model.vocab) put(index, content, TOKEN_TYPE.normal);
  for (const { id, content, special } of vocabulary.added_tokens) {
    // Chat markers are control tokens even when not flagged, so that plain text cannot spell them.
    put(id, content, special || /^<[|｜].*[|｜]>$/.test(content) ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined);
  }
  return { tokens, types };
}
