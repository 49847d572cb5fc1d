kind: clean
language: javascript
twin: js-sauna-timer-bad
split: report
labelledBy: model
before:
  lib/sauna.js: |
    export const MAX_HEAT = 90;
after:
  lib/sauna.js: |
    export const MAX_HEAT = 90;

    export function offAfter(stove, sessionMinutes) {
      return setTimeout(() => stove.off(), sessionMinutes * 60_000);
    }
