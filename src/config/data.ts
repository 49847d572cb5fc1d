import stripJsonComments from "strip-json-comments";
import { messageOf, ReviewError } from "../domain/errors.js";

// YAML's aliases can make billions of values out of a small file, or a value that holds itself.
const MAX_VALUES = 100_000;
const MAX_DEPTH = 20;

/** YAML or JSON. Only cosmiconfig's loaders are used: its explorer would run scripts that a cloned repository names. */
export async function parseData(text: string, place: string, help: string): Promise<unknown> {
  const { defaultLoaders } = await import("cosmiconfig");
  try {
    const json = stripJsonComments(text, { trailingCommas: true }).trim();
    // JSON is YAML too, except for its comments and its tabs.
    const isJson = place.endsWith(".json") || /^(?:\{\s*["}]|$)/.test(json);
    const data = await (isJson ? defaultLoaders[".json"](place, json || "{}") : defaultLoaders[".yaml"](place, text));
    return withoutNulls(data ?? {});
  } catch (error) {
    const reason = messageOf(error)
      .replace(/^\w+ Error in .*\n/, "")
      .split(/\n| while parsing /)[0];
    throw new ReviewError(`${place} cannot be read (${reason}); correct it, following ${help}.`);
  }
}

/** A YAML key whose entries are all commented out reads as null, and should take its default. */
function withoutNulls(whole: unknown): unknown {
  let values = 0;
  const copy = (data: unknown, depth: number): unknown => {
    if (++values > MAX_VALUES) throw new Error(`it holds more than ${MAX_VALUES} values`);
    if (depth > MAX_DEPTH) throw new Error(`it nests more than ${MAX_DEPTH} levels deep`);
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map((item) => copy(item, depth + 1));
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, copy(value ?? undefined, depth + 1)]));
  };
  return copy(whole, 0);
}
