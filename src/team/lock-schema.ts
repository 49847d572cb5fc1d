import { z } from "zod";
import { isName } from "../models/reference.js";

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

export const LOCK = z.object({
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
