import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** For tests with a program that is no dependency. CONTRIBUTING.md says how to get them. */
export const isOnPath = (name) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));
