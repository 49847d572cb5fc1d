import { openRepository } from "../git/repository.js";
import { saveFailure } from "./last.js";
import { gitFolder } from "./places.js";

/** For a process that has no repository open. Outside one there is nothing to record. */
export async function saveFailureHere(selection: string | null, error: string): Promise<void> {
  const repository = await openRepository(process.cwd()).catch(() => undefined);
  if (repository) saveFailure(gitFolder(repository), selection, error);
}
