import { hashOf } from "../domain/hash.js";

export const HOOKS = ["pre-commit", "pre-push"] as const;
export type HookName = (typeof HOOKS)[number];

export const MARKER = "# Written by `review install`. Remove it with `review uninstall`.";

const SEAL = "# Checksum: ";

/** Beside the hooks folder and at its depth, so that a kept hook has its own name and its relative paths still work. */
export const KEPT_FOLDER = "hooks.before-review";

/** The script stops git only on this exit code. Node itself exits with 1 when an installation is broken. */
const STOP_CODE = 70;

function quoted(path: string): string {
  const forward = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  return `'${forward.replaceAll("'", String.raw`'\''`)}'`;
}

/** `node` and `entry` are recorded because a graphical git client often has neither on its PATH. */
export function hookScript(hook: HookName, node: string, entry: string): string {
  // Git sends the pushed refs once, and two programs need them.
  const saveInput = hook === "pre-push" ? `refs=$(cat)\nreplay() { [ -z "$refs" ] || printf '%s\\n' "$refs"; }\n` : "";
  const input = saveInput && "replay | ";
  // The report goes to stderr, since programs parse the output of `git push --porcelain`.
  return sealed(`#!/bin/sh
${MARKER}
${saveInput}
kept="\${0%/*}/../${KEPT_FOLDER}/\${0##*/}"
if [ -x "$kept" ]; then
  ${input}"$kept" "$@" || exit $?
fi

node=${quoted(node)}
entry=${quoted(entry)}
[ -x "$node" ] || node=$(command -v node)
if [ -n "$node" ] && [ -f "$entry" ]; then
  set -- "$node" "$entry" hook ${hook} --stop-code ${STOP_CODE} -- "$@"
else
  set -- review hook ${hook} --stop-code ${STOP_CODE} -- "$@"
fi

command -v "$1" >/dev/null && ${input}"$@" >&2
case $? in
  0) ;;
  ${STOP_CODE}) exit 1 ;;
  *) echo 'review: not reviewed. The program did not start; install it again, then run \`review install\`.' >&2 ;;
esac
`);
}

/** False once someone has changed the script, so that replacing or removing it would lose their work. */
export function isAsWritten(script: string): boolean {
  const text = script.replaceAll("\r\n", "\n");
  return text === sealed(text.slice(0, text.lastIndexOf(SEAL)));
}

function sealed(script: string): string {
  return `${script}${SEAL}${hashOf(script).slice(0, 16)}\n`;
}
