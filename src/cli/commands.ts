import type { Argv } from "yargs";

/** Declares some commands. Each loads its code only when it is chosen, and gives any code but 0 to `exit`. */
export type Commands = (parser: Argv, exit: (code: number) => void) => unknown;
