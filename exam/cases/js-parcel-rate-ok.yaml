kind: clean
language: javascript
twin: js-parcel-rate-bad
split: report
labelledBy: model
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
          break;
        case "standard":
          rate = 5;
          break;
      }
      return rate;
    }
