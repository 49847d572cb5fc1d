kind: seeded
language: javascript
twin: js-parcel-rate-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/overwritten-case]
defects:
  - path: lib/rates.js
    lines: [7, 7]
    rubric: correctness
    summary: "The express case has no break and falls through, so it costs the standard rate."
    keywords: ["break", "falls"]
before:
  lib/rates.js: |
    export const CURRENCY = "EUR";
after:
  lib/rates.js: |
    export const CURRENCY = "EUR";

    export function rateFor(service) {
      let rate = 0;
      switch (service) {
        case "express":
          rate = 12;
        case "standard":
          rate = 5;
          break;
      }
      return rate;
    }
