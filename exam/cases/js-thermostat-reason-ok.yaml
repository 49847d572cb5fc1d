kind: clean
language: javascript
twin: js-thermostat-reason-bad
labelledBy: model
defects: []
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
        this.record(this.target, "Reset");
      }
    }
