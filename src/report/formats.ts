import type { Report } from "../domain/report.js";
import type { FormatName } from "./format-names.js";
import { toGithub } from "./github.js";
import { toJson } from "./json.js";
import { toMarkdown } from "./markdown.js";
import { toSarif } from "./sarif.js";
import { toText } from "./text.js";

/** With `all`, the formats that people read also show what was withheld, and cut no list short. */
export const FORMATS: Record<FormatName, (report: Report, all?: boolean) => string> = {
  text: toText,
  json: toJson,
  sarif: toSarif,
  github: toGithub,
  markdown: toMarkdown,
};
