import { ReviewError } from "../domain/errors.js";
import { printable } from "../domain/text.js";
import { LocalModel } from "../engine/local-model.js";
import { NotARepositoryError, openRepository } from "../git/repository.js";
import { PREFIX } from "../prompts/rubrics.js";
import { reviewHome } from "../store/home.js";
import { installCommand } from "./install-commands.js";
import { setUpModel } from "./model-commands.js";
import { print, warn } from "./output.js";

export interface SetupOptions {
  model?: string;
  hooks: boolean;
  prePush: boolean;
}

export async function setupCommand(options: SetupOptions): Promise<void> {
  // Before the download, so that a wrong folder costs no time.
  const repository = options.hooks ? await openRepository(process.cwd()).catch(suggestNoHooks) : undefined;
  const file = await setUpModel(options.model);
  warn(`Loading ${printable(file.name)} and saving its reading of the rubrics...`);
  const model = new LocalModel(file, reviewHome());
  await model.prepare(PREFIX).finally(() => model.close());
  print(`The model ${printable(file.name)} is ready.`);
  if (repository) await installCommand(options.prePush, repository);
  else print("Run `review install` in each repository that should have the hook.");
}

function suggestNoHooks(error: unknown): never {
  if (!(error instanceof NotARepositoryError)) throw error;
  throw new ReviewError(
    `${process.cwd()} is not in a git repository; change to one, or run \`review setup --no-hooks\`.`,
  );
}
