import stripJsonComments from "strip-json-comments";
import { messageOf, ReviewError } from "../domain/errors.js";

// Enough for the settings of an override, and a bound on what YAML's aliases can multiply.
const MAX_DEPTH = 3;

/** YAML or JSON. Only cosmiconfig's loaders are used: its explorer would run scripts that a cloned repository names. */
export async function parseData(text: string, place: string, help: string): Promise<unknown> {
  const { defaultLoaders } = await import("cosmiconfig");
  try {
    const json = stripJsonComments(text, { trailingCommas: true }).trim();
    // JSON is YAML too, except for its comments and its tabs.
    const isJson = place.endsWith(".json") || /^(?:\{\s*["}]|$)/.test(json);
    const data = await (isJson ? defaultLoaders[".json"](place, json || "{}") : defaultLoaders[".yaml"](place, text));
    return withoutNulls(data ?? {}, MAX_DEPTH);
  } catch (error) {
    const reason = messageOf(error)
      .replace(/^\w+ Error in .*\n/, "")
      .split(/\n| while parsing /)[0];
    throw new ReviewError(`${place} cannot be read (${reason}); correct it, following ${help}.`);
  }
}

/** A YAML key whose entries are all commented out reads as null, and should take its default. */
function withoutNulls(data: unknown, depth: number): unknown {
  if (depth === 0 || typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((item) => withoutNulls(item, depth - 1));
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, withoutNulls(value ?? undefined, depth - 1)]),
  );
}
