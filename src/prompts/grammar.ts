/** A GBNF rule body that matches exactly one of these texts. */
export function oneOf(texts: Iterable<string>): string {
  return [...new Set(texts)].map((text) => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\t", "\\t")}"`).join(" | ");
}
