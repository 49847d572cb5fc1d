import type { Priority, RubricName } from "../../domain/claim.js";
import type { Code, Span } from "../../syntax/code/code.js";
import type { Idioms } from "../../syntax/code/idioms.js";
import type { Scene } from "./scene.js";

/** Other text for a stretch of one line. */
export interface Fix extends Span {
  text: string;
}

/** One specific fault that the syntax points to. */
export interface Suspicion {
  at: Code;
  message: string;
  /** Code elsewhere that proves it. */
  evidence?: Code[];
  priority?: Priority;
  /** Ways to mend it. The first is suggested, unless the model prefers another. */
  fixes?: Fix[];
  /**
   * In a witnessed lead, by how many nats the model must prefer a fix. Below zero, the model can only overrule the
   * syntax. Without it, the syntax is proof enough.
   */
  margin?: number;
}

export interface Lead {
  rubric: RubricName;
  /** Also the name of its file. */
  name: string;
  /** Left out, every language that the leads read. */
  families?: Idioms["family"][];
  /** The model is its second witness. */
  witnessed?: boolean;
  /** What it finds can be meant, so it never earns blocking. */
  onlyAdvises?: boolean;
  find(scene: Scene): Promise<Suspicion[]> | Suspicion[];
}

export function replacing({ start, end }: Span, text: string): Fix {
  return { start, end, text };
}

const MAX_CITED_LENGTH = 60;

/** Some code, as a message quotes it. */
export function cite(code: Code | string): string {
  const text = (typeof code === "string" ? code : code.text).replace(/\s*\n\s*/g, " ").replaceAll("`", "'");
  return `\`${text.length > MAX_CITED_LENGTH ? `${text.slice(0, MAX_CITED_LENGTH)}...` : text}\``;
}

export function placeOfCode({ source, line }: Code): string {
  return `${source.path}:${line}`;
}

/** Asks about each in turn, and keeps what is found. */
export async function gather<Item>(
  items: Iterable<Item>,
  examine: (item: Item) => Promise<Suspicion | undefined>,
): Promise<Suspicion[]> {
  const found: (Suspicion | undefined)[] = [];
  for (const item of items) found.push(await examine(item));
  return found.filter((suspicion) => suspicion !== undefined);
}
