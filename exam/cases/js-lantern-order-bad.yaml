kind: seeded
language: javascript
twin: js-lantern-order-ok
split: report
labelledBy: model
defects:
  - path: lib/wick.js
    lines: [3, 3]
    rubric: architecture
    summary: "wick.js now imports lantern.js, which imports it, closing a cycle."
    keywords: ["cycle", "circular"]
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

    import { TANK } from "./lantern.js";

    export const refills = (hours) => Math.ceil((hours * burnRate()) / TANK);
