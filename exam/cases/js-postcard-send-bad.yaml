kind: seeded
language: javascript
twin: js-postcard-send-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/success-on-error]
defects:
  - path: lib/postcards.js
    lines: [8, 8]
    rubric: correctness
    summary: "The catch block reports ok as well, so a failed send is swallowed."
    keywords: ["swallowed", "failed"]
before:
  lib/postcards.js: |
    export const SIZES = ["A6", "A5"];
after:
  lib/postcards.js: |
    export const SIZES = ["A6", "A5"];

    export async function send(printer, card) {
      try {
        await printer.submit(card);
        return { ok: true };
      } catch (error) {
        return { ok: true, error: error.message };
      }
    }
