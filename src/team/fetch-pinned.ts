import prettyBytes from "pretty-bytes";
import { ReviewError } from "../domain/errors.js";
import type { ModelFile } from "../domain/model.js";
import { choose } from "../models/choose.js";
import { clearChoice, readChoice } from "../models/folder.js";
import { locateModel } from "../models/locate.js";
import { type PullOptions, pull } from "../models/pull.js";
import { parseReference } from "../models/reference.js";
import { LOCK_FILE } from "./layout.js";
import type { Lock } from "./lock-schema.js";
import { catalogued, findPinned } from "./locked.js";

/** Gets the pinned model, from where the user says or else where the lock does. Only `setup --locked` calls this. */
export async function fetchPinned(
  lock: Lock,
  home: string,
  requested: string | undefined,
  options: PullOptions,
): Promise<ModelFile> {
  const { name, sha256, bytes, address } = lock.model;
  const installed = requested ? undefined : await findPinned(lock, home);
  if (installed) return installed;
  const known = catalogued(sha256);
  const source = requested ?? known?.name ?? address;
  if (!source) {
    throw new ReviewError(
      `${LOCK_FILE} pins ${name}, which has no address; get the file from your team and run \`review setup --locked --model FILE\`.`,
    );
  }
  if (!requested) {
    const what = `${name} (${prettyBytes(known?.bytes ?? bytes)}, SHA-256 ${sha256.slice(0, 16)}...)`;
    options.report?.({
      kind: "notice",
      text: `${LOCK_FILE} pins ${what}. Fetching it from ${known?.address ?? source}`,
    });
  }
  const isFile = parseReference(source).kind === "path";
  const chosen = await readChoice(home);
  const model = await (isFile ? locateModel(home, source) : pull(home, source, options));
  if (model.sha256 !== sha256) {
    // A first download makes itself the chosen model.
    if (!chosen) await clearChoice(home);
    throw new ReviewError(
      `${source} is not the model that ${LOCK_FILE} pins, as its SHA-256 differs; get the team's file of ${name} and give it to --model.`,
    );
  }
  // From anywhere else, a review finds it only as the chosen model.
  return (await findPinned(lock, home)) ?? choose(home, source);
}
