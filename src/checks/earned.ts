import type { CalibratedEntry } from "../domain/calibration.js";
import type { Check } from "../domain/check.js";
import type { ModelIdentity } from "../domain/model.js";
import { Scorecards } from "../store/scorecards.js";
import { fingerprintOf } from "./fingerprint.js";

/** Each check's entry for this model, from the user's scorecards or else the shipped ones. */
export function earnedBy(model: ModelIdentity, home: string): (check: Check) => CalibratedEntry | undefined {
  const scorecards = Scorecards.of(home);
  return (check) => scorecards.entry(check, model, fingerprintOf(check, model));
}
