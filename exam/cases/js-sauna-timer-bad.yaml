kind: seeded
language: javascript
twin: js-sauna-timer-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/unit-mismatch]
defects:
  - path: lib/sauna.js
    lines: [4, 4]
    rubric: correctness
    summary: "setTimeout takes milliseconds but is given minutes."
    keywords: ["milliseconds", "unit"]
before:
  lib/sauna.js: |
    export const MAX_HEAT = 90;
after:
  lib/sauna.js: |
    export const MAX_HEAT = 90;

    export function offAfter(stove, sessionMinutes) {
      return setTimeout(() => stove.off(), sessionMinutes);
    }
