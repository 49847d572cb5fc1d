kind: clean
language: javascript
twin: js-postcard-send-bad
split: report
labelledBy: model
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
        return { ok: false, error: error.message };
      }
    }
