kind: clean
language: javascript
twin: js-lantern-order-bad
split: report
labelledBy: model
before:
  lib/lantern.js: |
    import { burnRate } from "./wick.js";

    export const TANK = 250;
    export const hours = () => TANK / burnRate();
  lib/wick.js: |
    export const burnRate = () => 12;
after:
  lib/wick.js: |
    export const burnRate = () => 12;

    const TANK = 250;

    export const refills = (hours) => Math.ceil((hours * burnRate()) / TANK);
