import { createHash } from "node:crypto";

/** The SHA-256 of some values, with the boundaries between them kept. */
export function hashOf(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex");
}
