import type { Claim } from "../domain/claim.js";
import { asQuoted } from "../domain/quote.js";

/** Why a claim is not grounded in the change, if it is not. */
export function groundingObjection({ place, unknownNames }: Claim): string | undefined {
  if (!place) return "it is not on a line that this change added or removed";
  return unknownNames.length > 0 ? `it names code that does not exist: ${unknownNames.join(", ")}` : undefined;
}

/** Why a claim's evidence does not check out, if it does not. */
export function evidenceObjection({ place, support }: Claim): string | undefined {
  if (support.by === "code") return support.holds ? undefined : "its evidence is not in the code";
  if (support.quote === null) return "the verifier found no line at fault";
  if (!support.quoteInFile) return "the verifier's quote is not in the file";
  if (!support.quoteChanged) return "the verifier quoted a line that did not change";
  if (support.quote !== asQuoted(place?.quote ?? "")) return "the verifier quoted a different line";
  return support.upheld ? undefined : "the verifier did not uphold it";
}
