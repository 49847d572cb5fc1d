kind: seeded
language: javascript
twin: js-canoe-seats-ok
split: report
labelledBy: model
defects:
  - path: lib/canoes.js
    lines: [6, 6]
    rubric: simplicity
    summary: "The second test for no paddlers can never be true, so its branch is dead."
    keywords: ["unreachable", "dead", "redundant"]
before:
  lib/canoes.js: |
    export const SEATS = 3;
after:
  lib/canoes.js: |
    export const SEATS = 3;

    export function canoesFor(paddlers) {
      if (paddlers === 0) return 0;
      const canoes = Math.ceil(paddlers / SEATS);
      if (paddlers === 0) return 1;
      return canoes;
    }
