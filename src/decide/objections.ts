import type { Claim, Verdict } from "../domain/claim.js";
import { asQuoted } from "../domain/quote.js";

const MAX_LINES_APART = 2;

/** Why a claim is not grounded in the change, if it is not. */
export function groundingObjection({ place, unknownNames }: Claim): string | undefined {
  if (!place) return "it is not on a line that this change added or removed";
  return unknownNames.length > 0 ? `it names code that does not exist: ${unknownNames.join(", ")}` : undefined;
}

/** Why a claim's evidence does not check out, if it does not. */
export function evidenceObjection(claim: Claim): string | undefined {
  const { support } = claim;
  if (support.by === "code") return support.holds ? undefined : "its evidence is not in the code";
  if (support.quote === null) return "the verifier found no line at fault";
  if (!support.quoteInFile) return "the verifier's quote is not in the file";
  if (support.changedAt.length === 0) return "the verifier quoted a line that did not change";
  if (!agrees(claim, support.quote, support.changedAt)) return "the verifier quoted a different line";
  return support.upheld ? undefined : "the verifier did not uphold it";
}

/** The finder's line or, since a fault can span a few, one close by that the claim itself cites as code. */
function agrees({ place, message }: Claim, quote: string, changedAt: Verdict["changedAt"]): boolean {
  if (!place) return false;
  if (quote === asQuoted(place.quote)) return true;
  const isClose = changedAt.some(
    ({ side, line }) => side === place.side && Math.abs(line - place.line) <= MAX_LINES_APART,
  );
  const spans = [...message.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span);
  // A lone name is on too many lines to single one out.
  return isClose && spans.some((span) => /\W/.test(span) && (span.includes(quote) || quote.includes(span)));
}
