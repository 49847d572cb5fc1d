kind: clean
language: javascript
twin: js-canoe-seats-bad
split: report
labelledBy: model
before:
  lib/canoes.js: |
    export const SEATS = 3;
after:
  lib/canoes.js: |
    export const SEATS = 3;

    export function canoesFor(paddlers) {
      if (paddlers === 0) return 0;
      const canoes = Math.ceil(paddlers / SEATS);
      return canoes;
    }
