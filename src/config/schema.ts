import { z } from "zod";
import { RUBRICS } from "../domain/claim.js";
import { BUDGET } from "./defaults.js";

const seconds = z.number().positive().max(86_400);

export const PATTERN = z
  .string()
  .max(1000)
  .regex(/^[^!]/, "expected a path pattern that does not start with !")
  .regex(/[^./]/, "expected a path pattern, such as src/ or **");

const rubrics = z
  .array(z.enum(RUBRICS))
  .min(1, "expected at least one rubric")
  .describe("The rubrics that run. Without correctness, no code counts as reviewed.");

/** Without `checkIds`, any name of the right form will do, as a JSON Schema cannot know a team's own checks. */
export function configSchema(checkIds?: readonly string[]) {
  const name = checkIds
    ? z.enum([...RUBRICS, ...checkIds])
    : z.union([z.enum(RUBRICS), z.string().regex(new RegExp(`^(?:${RUBRICS.join("|")}|team)/[\\w.-]+$`))]);
  const names = (description: string) => z.array(name).default([]).describe(`Rubrics or checks ${description}.`);
  const standings = {
    block: names("that may block, whatever standing they have earned"),
    advise: names("that never block"),
    off: names("that do not run"),
  };
  const override = z.strictObject({
    paths: z.array(PATTERN).min(1, "expected at least one path pattern").describe("The paths that it applies to."),
    rubrics: rubrics.optional(),
    ...standings,
  });
  return z.strictObject({
    $schema: z.string().optional().describe("For editors. It is never fetched or read."),
    strict: z.boolean().default(false).describe("Stop the commit or push when the review fails or leaves code unread."),
    budget: z
      .strictObject({
        commit: seconds.default(BUDGET.commit).describe("Seconds for the pre-commit hook."),
        push: seconds.default(BUDGET.push).describe("Seconds for the pre-push hook."),
      })
      .prefault({})
      .describe("The seconds that a hook may take."),
    ignore: z.array(PATTERN).default([]).describe("Paths to skip."),
    rubrics: rubrics.default([...RUBRICS]),
    ...standings,
    hedges: z.array(z.string().trim().min(1)).default([]).describe("More words that demote a claim to minor."),
    overrides: z.array(override).max(200).default([]).describe("Other settings for some paths. Later ones win."),
  });
}

export type Config = z.infer<ReturnType<typeof configSchema>>;

/** What docs/reviewrc.schema.json holds. */
export function jsonSchema(): object {
  const schema = z.toJSONSchema(configSchema(), {
    io: "input",
    target: "draft-7",
    // A YAML key with nothing under it is null, and takes its default.
    override({ jsonSchema: { properties = {}, required = [] } }) {
      for (const [key, value] of Object.entries(properties)) {
        if (typeof value === "object" && !required.includes(key)) Object.assign(value, { type: [value.type, "null"] });
      }
    },
  });
  return { title: "Settings for review (.reviewrc)", ...schema };
}
