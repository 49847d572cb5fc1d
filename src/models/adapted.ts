import { hashOf } from "../domain/hash.js";
import type { ModelIdentity } from "../domain/model.js";
import { originPath } from "./folder.js";
import { readRecord } from "./records.js";

/** An installed model whose file is an adapter. `base` is what `--model` takes, and `previous` was chosen before it. */
export type Adapted = Record<"base" | "baseSha256" | "sha256" | "previous", string>;

/** Stands for both files, so no cache or scorecard serves one model's answers to another. */
export function adaptedHash(base: Pick<ModelIdentity, "sha256">, adapter: Pick<ModelIdentity, "sha256">): string {
  return hashOf(base.sha256, adapter.sha256);
}

export function readAdapted(home: string, name: string): Promise<Adapted | undefined> {
  return readRecord(originPath(home, name), ["base", "baseSha256", "sha256", "previous"]);
}
