import type { Code } from "../../../syntax/code/code.js";
import { declarationOf, usesOf } from "../../../syntax/code/scopes.js";
import { cite, type Lead, replacing, type Suspicion } from "../lead.js";

// These take a template, or a pattern with braces.
const TAKES_TEMPLATE =
  /format|template|replace|render|compile|sub$|match|route|^(?:get|post|put|patch|delete|_|gettext|t)$/i;

/** A plain string holds a placeholder for a local variable. */
export const unfilledPlaceholder: Lead = {
  rubric: "correctness",
  name: "unfilled-placeholder",
  families: ["script", "python"],
  find: (scene) => scene.fresh("string").flatMap((literal) => unfilled(literal) ?? []),
};

function unfilled(literal: Code): Suspicion | undefined {
  const { placeholder } = literal.idioms;
  const [whole, name] = (/^["']/.test(literal.text) && placeholder?.pattern.exec(literal.text)) || [];
  const owner = name ? declarationOf(literal, name) : undefined;
  if (
    !whole ||
    !placeholder ||
    !owner?.inside("function") ||
    literal.has("template") ||
    literal.children.some((part) => part.is("string"))
  )
    return undefined;
  if (
    owner.start > literal.start ||
    /^["']{3}/.test(literal.text) ||
    isTemplate(literal.parent?.is("string") ? literal.parent : literal)
  )
    return undefined;
  const kind = literal.idioms.family === "python" ? "an f-string" : "a template literal";
  return {
    at: literal,
    message: `The string is not ${kind}, so ${cite(whole)} is never interpolated and appears literally in place of the value.`,
    fixes: [replacing(literal, placeholder.fill(literal.text))],
  };
}

function isTemplate(value: Code): boolean {
  const { role, holder } = value;
  if (role === "object" || /in$|[=!]=/.test(holder?.operator ?? "")) return true;
  if (holder?.is("variable")) return value.is("string") && usesOf(holder).some(isTemplate);
  const call = value.inside("call");
  return (
    !!call &&
    (TAKES_TEMPLATE.test(call.name) ||
      call.all("argument").some((code) => code.is("pair", "map") && !code.contains(value)))
  );
}
