import type { Check } from "../domain/check.js";
import { BUILT_IN_RUBRICS } from "../prompts/rubrics.js";
import { credential } from "./credential.js";
import { againstTheGrain } from "./leads/architecture/against-the-grain.js";
import { importCycle } from "./leads/architecture/import-cycle.js";
import { skippedLayer } from "./leads/architecture/skipped-layer.js";
import { leadCheck } from "./leads/check.js";
import { changedWhileIterating } from "./leads/correctness/changed-while-iterating.js";
import { crossedArguments } from "./leads/correctness/crossed-arguments.js";
import { discardedResult } from "./leads/correctness/discarded-result.js";
import { droppedPromise } from "./leads/correctness/dropped-promise.js";
import { identityComparison } from "./leads/correctness/identity-comparison.js";
import { impossibleCondition } from "./leads/correctness/impossible-condition.js";
import { injection } from "./leads/correctness/injection.js";
import { invertedGuard } from "./leads/correctness/inverted-guard.js";
import { leakedResource } from "./leads/correctness/leaked-resource.js";
import { lostWrite } from "./leads/correctness/lost-write.js";
import { missingAccessCheck } from "./leads/correctness/missing-access-check.js";
import { missingReturn } from "./leads/correctness/missing-return.js";
import { offByOne } from "./leads/correctness/off-by-one.js";
import { overwrittenCase } from "./leads/correctness/overwritten-case.js";
import { pastedLine } from "./leads/correctness/pasted-line.js";
import { sameTwice } from "./leads/correctness/same-twice.js";
import { sharedDefault } from "./leads/correctness/shared-default.js";
import { singleRound } from "./leads/correctness/single-round.js";
import { sortedAsText } from "./leads/correctness/sorted-as-text.js";
import { staleTypedCaller } from "./leads/correctness/stale-typed-caller.js";
import { successOnError } from "./leads/correctness/success-on-error.js";
import { truncatedDivision } from "./leads/correctness/truncated-division.js";
import { uncheckedNull } from "./leads/correctness/unchecked-null.js";
import { unfilledPlaceholder } from "./leads/correctness/unfilled-placeholder.js";
import { unitMismatch } from "./leads/correctness/unit-mismatch.js";
import { loopInvariant } from "./leads/efficiency/loop-invariant.js";
import { nestedScan } from "./leads/efficiency/nested-scan.js";
import { queryPerItem } from "./leads/efficiency/query-per-item.js";
import { deadCode } from "./leads/simplicity/dead-code.js";
import { repeatedCode } from "./leads/simplicity/repeated-code.js";
import { questionCheck } from "./question.js";
import { staleCaller } from "./stale-caller/check.js";

const LEADS = [
  changedWhileIterating,
  crossedArguments,
  discardedResult,
  droppedPromise,
  injection,
  invertedGuard,
  leakedResource,
  missingAccessCheck,
  missingReturn,
  offByOne,
  pastedLine,
  sameTwice,
  successOnError,
  uncheckedNull,
  unfilledPlaceholder,
  unitMismatch,
  staleTypedCaller,
  singleRound,
  impossibleCondition,
  identityComparison,
  sharedDefault,
  lostWrite,
  truncatedDivision,
  overwrittenCase,
  sortedAsText,
  againstTheGrain,
  importCycle,
  skippedLayer,
  deadCode,
  repeatedCode,
  loopInvariant,
  nestedScan,
  queryPerItem,
];

/** Every check: the leads, then the questions in the order of the rubrics. */
export const CHECKS: readonly Check[] = [
  staleCaller,
  credential,
  ...LEADS.map(leadCheck),
  ...BUILT_IN_RUBRICS.map(questionCheck),
];
