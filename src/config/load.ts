import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import stripJsonComments from "strip-json-comments";
import { messageOf } from "../domain/errors.js";
import { type Config, ConfigError, parseConfig } from "./schema.js";

const PLACES = [".reviewrc", ".reviewrc.json", ".reviewrc.yaml", ".reviewrc.yml"];
const MAX_CONFIG_BYTES = 256 * 1024;

export async function loadConfig(root: string, checkIds: readonly string[]): Promise<Config> {
  const [place, second] = PLACES.filter((name) => lstatSync(join(root, name), { throwIfNoEntry: false }));
  if (second) throw new ConfigError(`Both ${place} and ${second} exist; keep one of them.`);
  return parseConfig(place ? await readData(root, place) : {}, place ?? "", checkIds);
}

/** Only cosmiconfig's loaders are used. Its explorer would run scripts that a cloned repository names. */
async function readData(root: string, place: string): Promise<unknown> {
  const path = join(root, place);
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile() || stats.size > MAX_CONFIG_BYTES) {
    throw new ConfigError(`${place} is not a file of at most ${MAX_CONFIG_BYTES / 1024} KiB; replace or remove it.`);
  }
  const { defaultLoaders } = await import("cosmiconfig");
  try {
    const text = new TextDecoder().decode(readFileSync(path));
    const json = stripJsonComments(text, { trailingCommas: true }).trim();
    // JSON is YAML too, except for its comments and its tabs.
    const isJson = place.endsWith(".json") || /^(?:\{\s*["}]|$)/.test(json);
    return await (isJson ? defaultLoaders[".json"](place, json || "{}") : defaultLoaders[".yaml"](place, text));
  } catch (error) {
    const reason = messageOf(error)
      .replace(/^\w+ Error in .*\n/, "")
      .split(/\n| while parsing /)[0];
    throw new ConfigError(`${place} cannot be read (${reason}); correct it, following .reviewrc.example.`);
  }
}
