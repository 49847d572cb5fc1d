import { hashOf } from "../domain/hash.js";

export const HOOKS = ["pre-commit", "pre-push"] as const;
export type HookName = (typeof HOOKS)[number];

export const MARKER = "# Written by `review install`. Remove it with `review uninstall`.";

const SEAL = "# Checksum: ";

/** Beside the hooks folder and at its depth, so that a kept hook has its own name and its relative paths still work. */
export const KEPT_FOLDER = "hooks.before-review";

/** The script stops git only on this exit code. Node itself exits with 1 when an installation is broken. */
const STOP_CODE = 70;

// Without the program, or a file that it can parse, only git is left to find `strict: true` outside a line comment.
export const STRICT_LINE = '^([^#/"]|"[^"]*")*"?strict"?[[:space:]]*:[[:space:]]*true';
export const SETTINGS_FILES = [".reviewrc", ".reviewrc.json", ".reviewrc.yaml", ".reviewrc.yml"];

function quoted(path: string): string {
  const forward = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  return `'${forward.replaceAll("'", String.raw`'\''`)}'`;
}

/** The line for a shell script that git gives its arguments and input. */
export function hookCommandLine(command: string, hook: HookName): string {
  return `${command} hook ${hook}${hook === "pre-push" ? ' "$@"' : ""}`;
}

/**
 * `node` and `entry` are recorded because a graphical git client often has neither on its PATH.
 * `entry` is our own JavaScript file, or a package manager's shell script that leads to it.
 */
export function hookScript(hook: HookName, node: string, entry: string): string {
  // Git sends the pushed refs once, and two programs need them.
  const saveInput = hook === "pre-push" ? `refs=$(cat)\nreplay() { [ -z "$refs" ] || printf '%s\\n' "$refs"; }\n` : "";
  const input = saveInput && "replay | ";
  const start = entry.endsWith(".js")
    ? 'set -- "$node" "$entry" "$@"'
    : `PATH="$(cd "\${node%/*}" && pwd):$PATH"\n  set -- "$entry" "$@"`;
  // The report goes to stderr, since programs parse the output of `git push --porcelain`.
  return sealed(`#!/bin/sh
${MARKER}
${saveInput}
kept="\${0%/*}/../${KEPT_FOLDER}/${hook}"
if [ -x "$kept" ]; then
  ${input}"$kept" "$@" || exit $?
fi

node=${quoted(node)}
entry=${quoted(entry)}
[ -x "$node" ] || node=$(command -v node)
set -- hook ${hook} --stop-code ${STOP_CODE} -- "$@"
if [ -n "$node" ] && [ -f "$entry" ]; then
  ${start}
else
  set -- review "$@"
fi

command -v "$1" >/dev/null && ${input}"$@" >&2
case $? in
  0) exit 0 ;;
  ${STOP_CODE}) exit 1 ;;
esac

echo 'review: not reviewed. The program did not start; install it again, then run \`review install\`.' >&2
case $REVIEW_SKIP in 1 | [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss]) exit 0 ;; esac
if git grep --no-index -qE '${STRICT_LINE}' -- ${SETTINGS_FILES.join(" ")} 2>/dev/null; then
  echo '${stopped(hook)}' >&2
  exit 1
fi
`);
}

function stopped(hook: HookName): string {
  const action = actionOf(hook);
  return `The ${action} was stopped, as \`strict\` is set. To ${action} anyway: REVIEW_SKIP=1 git ${action}`;
}

export const actionOf = (hook: HookName): string => (hook === "pre-push" ? "push" : "commit");

/** The `node` that a script was written for. */
export function recordedNode(script: string): string {
  return /^node='(.*)'$/m.exec(script)?.[1]?.replaceAll(String.raw`'\''`, "'") ?? "";
}

/** False once someone has changed the script, so that replacing or removing it would lose their work. */
export function isAsWritten(script: string): boolean {
  const text = script.replaceAll("\r\n", "\n");
  return text === sealed(text.slice(0, text.lastIndexOf(SEAL)));
}

function sealed(script: string): string {
  return `${script}${SEAL}${hashOf(script).slice(0, 16)}\n`;
}
