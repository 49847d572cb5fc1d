import type { Code } from "../../../syntax/code/code.js";
import { cite, type Lead, type Suspicion } from "../lead.js";

/** A case sets something and falls through to one that sets it again. */
export const overwrittenCase: Lead = {
  rubric: "correctness",
  name: "overwritten-case",
  families: ["script", "java"],
  find: (scene) => scene.shown("case").flatMap((branch) => fallsThrough(branch) ?? []),
};

function fallsThrough(branch: Code): Suspicion | undefined {
  const next = branch.parent?.children.find((other) => other.start >= branch.end && !other.is("comment"));
  if (
    !next?.is("case") ||
    branch.own("break", "return", "throw", "continue").length > 0 ||
    /^[^:]*->/.test(branch.text)
  )
    return undefined;
  const setsOf = (code: Code): Code[] =>
    code.own("assign").filter(({ operator, holder }) => operator === "=" && holder?.parent === code);
  const lost = setsOf(branch).find((first) => {
    const target = first.one("target");
    const again = target && setsOf(next).find((second) => target.equals(second.one("target")));
    return (
      again &&
      !next.text
        .slice(0, again.end - next.start)
        .replace(target.text, "")
        .includes(target.text)
    );
  });
  const message = `This case of the switch has no break and falls through, so line ${next.line} overwrites ${cite(lost?.one("target") ?? "")} with the next case's value.`;
  return lost && { at: lost, message, evidence: [next] };
}
