import type { Change } from "../domain/change.js";
import type { Check } from "../domain/check.js";
import type { Assertion, Claim, FrameLine } from "../domain/claim.js";
import type { Reading } from "../domain/model.js";
import { splitLines, truncate } from "../domain/text.js";
import { symbolAt, type Unit } from "../domain/unit.js";
import { unknownNames } from "./named-code.js";
import { reread, verify } from "./verify.js";

const FRAME_LINES = 2;
const MAX_FRAME_WIDTH = 1000;

/** A lead's evidence is read again from the tree. */
export async function leadClaim(assertion: Assertion, check: Check, unit: Unit, { after }: Change): Promise<Claim> {
  return { ...placed(assertion, check, unit), unknownNames: [], support: await reread(assertion.evidence, after) };
}

/** What the model wrote has to name code that exists, and to satisfy the verifier. */
export async function modelClaim(
  assertion: Assertion,
  check: Check,
  unit: Unit,
  { after }: Change,
  reading: Reading,
): Promise<Claim> {
  const { message } = assertion;
  const [unknown, verdict] = await Promise.all([unknownNames(message, unit, after), verify(message, unit, reading)]);
  return { ...placed(assertion, check, unit), unknownNames: unknown, support: verdict };
}

function placed(assertion: Assertion, { id, rubric }: Check, unit: Unit): Omit<Claim, "unknownNames" | "support"> {
  const { place } = assertion;
  const symbol = place ? symbolAt(unit, place.side, place.line) : unit.symbol;
  const frame = place ? frameAround(place.line, place.side === "old" ? unit.file.before : unit.file.after) : [];
  return { ...assertion, check: id, rubric, path: unit.file.diff.path, symbol, frame };
}

function frameAround(line: number, file: string): FrameLine[] {
  const first = Math.max(1, line - FRAME_LINES);
  return splitLines(file)
    .slice(first - 1, line + FRAME_LINES)
    .map((text, index) => ({ line: first + index, text: truncate(text, MAX_FRAME_WIDTH) }));
}
