import { fileURLToPath } from "node:url";

/** The path of a file that ships with the package, from source and from the build alike. */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../../${relativePath}`, import.meta.url));
}
