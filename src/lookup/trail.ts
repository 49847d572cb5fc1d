import { type Binding, UNKNOWN, type Value } from "../syntax/modules/types.js";
import { constructorOf, memberOfClass } from "./class-members.js";
import type { Codebase } from "./codebase.js";
import { exportOf } from "./exports.js";
import type { Step, Target } from "./target.js";

// Ends cycles of imports, aliases and base classes.
const MAX_STEPS = 300;

/** Follows one value through a codebase, and keeps the declarations that it passes. */
export class Trail {
  readonly steps: Step[] = [];
  #moves = 0;

  constructor(readonly codebase: Codebase) {}

  get isSpent(): boolean {
    return ++this.#moves > MAX_STEPS;
  }

  /** `name` is what the value was last called. */
  async follow(path: string, value: Value, name = ""): Promise<Target> {
    if (this.isSpent) return UNKNOWN;
    switch (value.kind) {
      case "unknown":
        return UNKNOWN;
      case "unbound":
        return { kind: "missing", what: "name", path, name: value.name };
      case "binding":
        return this.enter(path, value.binding);
      case "import":
        return this.#import(path, value.specifier);
      case "member":
        return this.member(await this.follow(path, value.of), value.name);
      case "function":
        return { kind: "function", path, name, value };
      case "class":
        return { kind: "class", path, name: value.name || name, value, side: "class" };
      case "instance": {
        const of = await this.whole(await this.follow(path, value.of));
        if (of.kind !== "class" || of.side !== "class") return UNKNOWN;
        return { ...of, side: value.static ? "subclass" : "instance", inherited: value.inherited };
      }
    }
  }

  enter(path: string, binding: Binding, name = binding.name): Promise<Target> {
    this.steps.push({ path, name: binding.name, line: binding.line });
    return this.follow(path, binding.value(), name);
  }

  async member(of: Target, name: string): Promise<Target> {
    if (of.kind === "module") return exportOf(of.path, name, this);
    if (of.kind === "class") return memberOfClass(of, name, this);
    // What is missing is reported where it is named, but a file is named once and then read from.
    return of.kind === "missing" && of.what === "file" ? of : UNKNOWN;
  }

  /** The function that runs when the target is called. */
  async callee(target: Target): Promise<Target> {
    const whole = await this.whole(target);
    return whole.kind === "class" ? constructorOf(whole, this) : whole;
  }

  async #import(from: string, specifier: string): Promise<Target> {
    const path = await this.codebase.resolve(from, specifier);
    if (!path) return { kind: "missing", what: "file", path: from, name: specifier };
    this.steps.push({ path, name: specifier });
    return { kind: "module", path };
  }

  /** A CommonJS module stands for whatever it assigns to `module.exports`. */
  async whole(target: Target): Promise<Target> {
    if (target.kind !== "module") return target;
    const whole = (await this.codebase.module(target.path))?.whole;
    return whole ? this.whole(await this.enter(target.path, whole)) : UNKNOWN;
  }
}
