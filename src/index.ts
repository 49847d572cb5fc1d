// What `import ... from "review"` gives. docs/integrations.md describes it.
export type { ReviewOptions, ReviewProgress } from "./api/options.js";
export { review } from "./api/review.js";
export type { Evidence, FrameLine, Priority, RubricName } from "./domain/claim.js";
export type { Standing } from "./domain/policy.js";
export { EXIT_CODES, type Finding, type Report, type Status, type Withheld } from "./domain/report.js";
export type { NotReviewed, Skipped } from "./domain/unit.js";
export type { FormatName } from "./report/format-names.js";
export { FORMATS } from "./report/formats.js";
