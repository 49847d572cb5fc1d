import type { CheckInfo } from "../domain/check.js";
import { pathMatcher } from "../domain/globs.js";
import { asAdvice, type CheckPolicy, type Policy, UNMEASURED } from "../domain/policy.js";
import type { Config } from "./schema.js";

type Layer = Omit<Config["overrides"][number], "paths">;

// Where one layer lists a name twice, the first of these holds.
const SETTINGS = ["off", "advise", "block"] as const;

/** What each check has earned, as the configuration and its overrides for a path change that. */
export function policyFrom<Known extends CheckInfo>(
  config: Config,
  checks: readonly Known[],
  earnedBy: (check: Known) => CheckPolicy | undefined,
): Policy {
  const earned = new Map(checks.map((check) => [check, earnedBy(check) ?? UNMEASURED]));
  const under = (layers: readonly Layer[]): Policy["checks"] =>
    Object.fromEntries([...earned].map(([check, entry]) => [check.id, configured(check, entry, layers)]));
  const overrides = config.overrides.map((layer) => ({ layer, matches: pathMatcher(layer.paths) }));

  const byPath = new Map<string, Policy["checks"]>();
  function at(path: string): Policy["checks"] {
    const known = byPath.get(path);
    if (known) return known;
    const here = under([config, ...overrides.filter(({ matches }) => matches(path)).map(({ layer }) => layer)]);
    const switchOff = (id: string): void => {
      here[id] = { ...(here[id] ?? UNMEASURED), standing: "off" };
    };
    for (const { id, appliesTo } of checks) if (appliesTo && !appliesTo(path)) switchOff(id);
    // A replacement that is off hands its paths back.
    for (const { id, replaces } of checks) if (replaces && here[id]?.standing !== "off") switchOff(replaces);
    byPath.set(path, here);
    return here;
  }
  return { checks: under([config]), at, extraHedges: config.hedges };
}

function configured(check: CheckInfo, { standing, threshold }: CheckPolicy, layers: readonly Layer[]): CheckPolicy {
  const settings = layers.flatMap((layer) => settingFor(check.id, layer) ?? settingFor(check.rubric, layer) ?? []);
  const rubrics = layers.findLast((layer) => layer.rubrics)?.rubrics;
  if (settings.at(-1) === "off" || !rubrics?.includes(check.rubric)) return { standing: "off", threshold };
  // A check that failed the exam can have a threshold that nothing passes, and would seem to review.
  const granted: CheckPolicy = settings.includes("block")
    ? { standing: "blocks", threshold: standing === "off" ? UNMEASURED.threshold : threshold }
    : { standing, threshold };
  return settings.at(-1) === "advise" ? asAdvice(granted) : granted;
}

function settingFor(name: string, layer: Layer): (typeof SETTINGS)[number] | undefined {
  return SETTINGS.find((setting) => layer[setting].includes(name));
}
