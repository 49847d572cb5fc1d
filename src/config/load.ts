import { ReviewError } from "../domain/errors.js";
import { defaultConfig } from "./defaults.js";
import { filesOnDisk, NOT_A_FILE, type PolicyFiles } from "./files.js";
import type { Config } from "./schema.js";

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
  return readConfig(filesOnDisk(root), async () => checkIds);
}

export async function readConfig(files: PolicyFiles, checkIds: () => Promise<readonly string[]>): Promise<Config> {
  const [first, second] = await files.read(PLACES);
  if (!first) return defaultConfig();
  const [place, text] = [files.nameOf(first[0]), first[1]];
  if (second) throw new ConfigError(`Both ${place} and ${second[0]} exist; keep one of them.`);
  if (text === null) throw new ConfigError(`${place} ${NOT_A_FILE}`);
  const [{ parseData }, { describeProblem }, { configSchema }] = await Promise.all([
    import("./data.js"),
    import("./problem.js"),
    import("./schema.js"),
  ]);
  const schema = configSchema(await checkIds());
  const data = await parseData(text, place, HELP).catch((error: Error) => {
    throw new ConfigError(error.message);
  });
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const isStrict = (data as { strict?: unknown }).strict === true;
  throw new ConfigError(`${place} has ${describeProblem(result.error, schema, HELP)}.`, isStrict);
}
