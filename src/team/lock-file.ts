import { z } from "zod";
import { NOT_A_FILE, type PolicyFiles } from "../config/files.js";
import { messageOf, ReviewError } from "../domain/errors.js";
import { isName } from "../models/reference.js";
import { LOCK_FILE } from "./layout.js";

export const HUB_FILE = /^hf:.+\.gguf(?:#.+)?$/i;

const MAX_PROBES = 10;
const share = z.number().min(0).max(1);

const PROBE = z.object({
  before: z.record(z.string(), z.string()),
  after: z.record(z.string(), z.string().nullable()),
  score: share,
});

const PINNED_CHECK = z.object({
  fingerprint: z.string(),
  standing: z.enum(["blocks", "advises", "off", "unmeasured"]),
  threshold: share,
  why: z.string(),
  calibration: z
    .object({
      backend: z.string(),
      cases: z.number(),
      margin: z.number().min(0),
      probes: z.array(PROBE).max(MAX_PROBES),
    })
    .optional(),
});

const LOCK = z.object({
  version: z.literal(1),
  model: z.object({
    // Never a path, so that a clone cannot have its own file loaded.
    name: z.string().refine(isName, "expected a model's name"),
    sha256: z.string().regex(/^[0-9a-f]{64}$/, "expected a SHA-256"),
    bytes: z.number().int().positive(),
    /** A file on the user's own hub. Null for a model of the catalogue, or one that is passed round by hand. */
    address: z.string().regex(HUB_FILE, "expected hf:user/repo/file.gguf").nullable(),
  }),
  checks: z.record(z.string(), PINNED_CHECK),
});

export type Lock = z.infer<typeof LOCK>;
export type PinnedCheck = z.infer<typeof PINNED_CHECK>;

export async function readLock(files: PolicyFiles): Promise<Lock | undefined> {
  const text = (await files.read([LOCK_FILE])).get(LOCK_FILE);
  if (text === undefined) return undefined;
  const place = files.nameOf(LOCK_FILE);
  if (text === null) throw new ReviewError(`${place} ${NOT_A_FILE}`);
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw damaged(place, /^<{7}/m.test(text) ? "it has a merge conflict" : messageOf(error));
  }
  if (typeof data?.version === "number" && data.version > 1) {
    throw new ReviewError(`${place} is of format version ${data.version}; update review.`);
  }
  const { data: lock, error } = LOCK.safeParse(data);
  if (error) throw damaged(place, `${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  return lock;
}

function damaged(place: string, reason: string): ReviewError {
  return new ReviewError(`${place} cannot be read (${reason}); restore it, or write it again with \`review lock\`.`);
}
