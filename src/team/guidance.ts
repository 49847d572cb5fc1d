import type { PolicyFiles } from "../config/files.js";
import type { Check } from "../domain/check.js";
import { truncate } from "../domain/text.js";
import { GUIDANCE_CHECK } from "./layout.js";
import { type Line, parseMarkdown, sectionsTitled, textOf } from "./markdown.js";
import { rulesCheck } from "./rules-check.js";

// All of the first is about review. The others are mostly for whoever writes the code.
const NAMES = ["REVIEW.md", "AGENTS.md", "CLAUDE.md"];
const ABOUT_REVIEW = /\breview(?:s|ing|ers?)?\b/i;
const ALLOWANCE = 1500;

/** One check for what the guidance files above these paths say about review. None if they say nothing. */
export async function readGuidance(files: PolicyFiles, paths: readonly string[]): Promise<Check[]> {
  const sections = new Map<string, string>();
  for (const [place, text] of await files.read([...new Set(paths.flatMap(placesAbove))])) {
    const lines = reviewLines(place, text ?? "");
    if (lines.some(({ level }) => !level)) sections.set(place, textOf(lines));
  }
  if (sections.size === 0) return [];
  const textFor = (path: string): string =>
    withinAllowance([...new Set(placesAbove(path).flatMap((place) => sections.get(place) ?? []))].join("\n"));
  return [rulesCheck({ id: GUIDANCE_CHECK, rubric: "architecture", textFor })];
}

/** Nearest folder first. */
function placesAbove(path: string): string[] {
  const folders = path.split("/").slice(0, -1);
  const prefixes = folders.map((_, index) => `${folders.slice(0, index + 1).join("/")}/`);
  return [...prefixes.reverse(), ""].flatMap((prefix) => NAMES.map((name) => prefix + name));
}

function reviewLines(place: string, text: string): Line[] {
  const { lines } = parseMarkdown(text);
  return place.endsWith("REVIEW.md") ? lines : sectionsTitled(ABOUT_REVIEW, lines).inside;
}

/** Cut between lines where possible, since half a rule can say the opposite. */
function withinAllowance(text: string): string {
  if (text.length <= ALLOWANCE) return text;
  const lastBreak = text.lastIndexOf("\n", ALLOWANCE);
  return truncate(text, lastBreak > ALLOWANCE / 10 ? lastBreak : ALLOWANCE);
}
