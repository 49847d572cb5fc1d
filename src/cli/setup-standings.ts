import type { Standing } from "../domain/policy.js";

const ORDER: Standing[] = ["blocks", "advises", "unmeasured", "off"];
const INDENT = 14;
const WIDTH = 100;

/** The checks by standing, wrapped, such as `  advises     correctness/{a, b}, efficiency/c`. */
export function standingLines(checks: readonly { id: string; standing: Standing }[]): string[] {
  return ORDER.flatMap((standing) => {
    const groups = new Map<string, string[]>();
    for (const { id } of checks.filter((check) => check.standing === standing)) {
      const [group = "", name = ""] = id.split("/");
      groups.set(group, [...(groups.get(group) ?? []), name]);
    }
    const text = [...groups]
      .map(([group, names]) => `${group}/${names.length > 1 ? `{${names.join(", ")}}` : names[0]}`)
      .join(", ");
    const lines = text.match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?= |$)|\\S+`, "g")) ?? [];
    return lines.map((line, index) => `  ${index === 0 ? standing : ""}`.padEnd(INDENT) + line);
  });
}
