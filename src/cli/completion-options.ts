import type { Commands } from "./commands.js";

// Not yargs' own `completion()`, which a default command shadows.
export const completionCommands: Commands = (parser) =>
  parser.command("completion", "Print a completion script for your shell: bash, zsh or fish", {}, () => {
    parser.showCompletionScript();
  });

/** The shell sends `--get-yargs-completions review WORDS...`, and yargs knows no options of a default command. */
export function isCompletingReview([flag, ...words]: readonly string[]): boolean {
  // Fish leaves the program's name out.
  const first = words[words[0]?.endsWith("review") ? 1 : 0];
  return flag === "--get-yargs-completions" && !!first?.startsWith("-");
}
