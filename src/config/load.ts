import { ReviewError } from "../domain/errors.js";
import { parseData } from "./data.js";
import { filesOnDisk, NOT_A_FILE, type PolicyFiles } from "./files.js";
import { describeProblem } from "./problem.js";
import { type Config, configSchema } from "./schema.js";

const PLACES = [".reviewrc", ".reviewrc.json", ".reviewrc.yaml", ".reviewrc.yml"];
const HELP = ".reviewrc.example";

export class ConfigError extends ReviewError {
  /** `strict` still holds when the rest of the file is wrong. */
  constructor(
    message: string,
    readonly strict = false,
  ) {
    super(message);
  }
}

export function loadConfig(root: string, checkIds: readonly string[]): Promise<Config> {
  return readConfig(filesOnDisk(root), checkIds);
}

export async function readConfig(files: PolicyFiles, checkIds: readonly string[]): Promise<Config> {
  const schema = configSchema(checkIds);
  const [first, second] = await files.read(PLACES);
  if (!first) return schema.parse({});
  const [place, text] = [files.nameOf(first[0]), first[1]];
  if (second) throw new ConfigError(`Both ${place} and ${second[0]} exist; keep one of them.`);
  if (text === null) throw new ConfigError(`${place} ${NOT_A_FILE}`);
  const data = await parseData(text, place, HELP).catch((error: Error) => {
    throw new ConfigError(error.message);
  });
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const isStrict = (data as { strict?: unknown }).strict === true;
  throw new ConfigError(`${place} has ${describeProblem(result.error, schema, HELP)}.`, isStrict);
}
