import { delimiter } from "node:path";

export function lacksMergeTree(repo) {
  return repo.attempt(["merge-tree", "--write-tree", "HEAD", "HEAD"]).status !== 0;
}

/** Options for a run that finds first on PATH a git whose `command` does what the shell code says. */
export function withGitWhose(repo, command, code) {
  const real = repo.run("sh", ["-c", "command -v git"]).stdout.trim();
  const script = `#!/bin/sh\ncase " $* " in *" ${command} "*) ${code};; esac\nexec '${real}' "$@"\n`;
  const { path } = repo.sandbox.folder("old-git").write({ git: script }, 0o755);
  return { env: { PATH: `${path}${delimiter}${process.env.PATH}` } };
}

export function beforeMergeTree(repo) {
  return withGitWhose(repo, "merge-tree", "echo 'usage: git merge-tree <base-tree> <branch1> <branch2>' >&2; exit 129");
}

/** rev-parse prints an option that it does not know. */
export function beforePathFormat(repo) {
  return withGitWhose(repo, "--path-format=absolute", "echo --path-format=absolute");
}
