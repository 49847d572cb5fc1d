kind: seeded
language: javascript
twin: js-thermostat-reason-ok
labelledBy: model
defects:
  - path: src/thermostat.js
    lines: [10, 11]
    rubric: correctness
    blocking: true
    summary: record now needs a reason, but reset still calls this.record with one argument, so reason.toLowerCase throws a TypeError.
    keywords: [reset, undefined, TypeError, argument, caller]
before:
  src/thermostat.js: |
    export class Thermostat {
      target = 20;
      history = [];

      setTarget(degrees) {
        this.target = degrees;
        this.record(degrees);
      }

      record(degrees) {
        this.history.push({ degrees });
      }

      reset() {
        this.target = 20;
        this.record(this.target);
      }
    }
after:
  src/thermostat.js: |
    export class Thermostat {
      target = 20;
      history = [];

      setTarget(degrees) {
        this.target = degrees;
        this.record(degrees, "Manual");
      }

      record(degrees, reason) {
        this.history.push({ degrees, reason: reason.toLowerCase() });
      }

      reset() {
        this.target = 20;
        this.record(this.target);
      }
    }
