import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Check } from "../domain/check.js";
import { hashOf } from "../domain/hash.js";
import type { ModelIdentity } from "../domain/model.js";
import { packageFile } from "../domain/package-file.js";
import { ENGINE_REVISION } from "../engine/backend.js";

// Every check sees the change through these.
const SHARED_SOURCES = [
  "src/units",
  "src/syntax",
  "src/syntax/queries",
  "src/observe",
  "src/secrets",
  "src/domain/listing.ts",
];
// These turn observations into grades.
const GRADING_SOURCES = ["src/decide", ...["match", "spots", "outcome", "grade"].map((name) => `src/exam/${name}.ts`)];

const hashes = new Map<string, string>();

/** All that a scorecard entry depends on. When only the grading changes, the observations are replayed. */
export function fingerprintOf(check: Check, model: ModelIdentity): string {
  return hashOf(observingFingerprint(check, model), GRADING_SOURCES.map(hashOfSource)).slice(0, 16);
}

/** All that the check's observations depend on: its prompts, queries and rules and, if it asks one, the model. */
export function observingFingerprint(check: Check, model: ModelIdentity): string {
  const sources = [...SHARED_SOURCES, ...check.sources].map(hashOfSource).concat(check.digest ?? []);
  return hashOf(check.id, sources, check.ask ? [model.sha256, ENGINE_REVISION] : null).slice(0, 16);
}

/** A file, or the files directly in a folder. */
export function hashOfSource(source: string): string {
  const known = hashes.get(source);
  if (known) return known;
  const path = packageFile(source);
  const names = statSync(path).isFile() ? [""] : readdirSync(path).filter((name) => /^\w.*\.(?:ts|md|scm)$/.test(name));
  const hash = hashOf(names.sort().map((name) => readFileSync(name ? `${path}/${name}` : path, "utf8")));
  hashes.set(source, hash);
  return hash;
}
