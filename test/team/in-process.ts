import { onTestFinished, vi } from "vitest";
import { LocalModel } from "../../src/engine/local-model.js";
import { openWorkspace, runReview } from "../../src/open.js";
import { FAULT } from "../support/samples.js";
import { scriptedModel } from "../support/scripted-model.js";

/** With no rubric, the scripted model reports it only when asked about a team's rules. */
export const BREACH = { line: "console.log", message: "When it runs, output bypasses the logger.", rubric: undefined };

export const logging = (name) => `export function ${name}(total) {\n  console.log(total);\n}\n`;

/** Gives every model of this process the answers of a scripted one. */
export function script(faults = [FAULT, BREACH], options = {}) {
  const model = scriptedModel(faults, options);
  for (const name of ["read", "usage"]) vi.spyOn(LocalModel.prototype, name).mockImplementation(model[name]);
  onTestFinished(() => vi.restoreAllMocks());
  return model;
}

export async function reviewIn(repo, request = {}) {
  return runReview(await openWorkspace(repo.path), { selection: { kind: "staged" }, cache: false, ...request });
}

export const found = ({ findings }) =>
  findings.map(({ path, check, blocking }) => `${path} ${check}${blocking ? " blocks" : ""}`).sort();
