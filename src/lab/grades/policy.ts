import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { parseData } from "../../config/data.js";
import { describeProblem } from "../../config/problem.js";
import { ReviewError } from "../../domain/errors.js";
import { type Lab, NAME } from "../folder.js";
import { LAB_HELP, readText } from "../rows.js";

const CREDIT = z.number().min(0).max(1);
const PENALTY = z.number().min(-1).max(0);

export const REWARD_POLICY = z.strictObject({
  name: NAME,
  version: z.int().positive(),
  /** These three are shares of one fault's worth, which is 1 over the number of faults. */
  diagnosis: CREDIT.default(1),
  inadequateRemedy: CREDIT.default(0.5),
  opposing: PENALTY.default(-1),
  /** A reference lists only the faults that history shows, so by default another finding is not punished. */
  unmatched: PENALTY.default(0),
  /** For each finding on a clean control. */
  falseAlarm: PENALTY.default(-0.25),
});
export type RewardPolicy = z.infer<typeof REWARD_POLICY>;

export const DEFAULT_POLICY = REWARD_POLICY.parse({ name: "default", version: 1 });

export const policyId = ({ name, version }: RewardPolicy): string => `${name}@${version}`;

/** A policy's name and version stand for one set of numbers, for as long as the lab lasts. */
export async function loadPolicy(lab: Lab, file?: string): Promise<RewardPolicy> {
  if (!file) return DEFAULT_POLICY;
  const { data: policy, error } = REWARD_POLICY.safeParse(await parseData(readText(file), file, LAB_HELP), {
    reportInput: true,
  });
  if (error) throw new ReviewError(`${file} has ${describeProblem(error, REWARD_POLICY, LAB_HELP)}.`);
  const id = policyId(policy);
  const stored = `policies/${id}.json`;
  const known = id === policyId(DEFAULT_POLICY) ? DEFAULT_POLICY : lab.has(stored) && lab.read(stored, REWARD_POLICY);
  if (!known) lab.write(stored, policy);
  else if (!isDeepStrictEqual(known, policy))
    throw new ReviewError(`The policy ${id} already stands for other numbers; raise the version in ${file}.`);
  return policy;
}
