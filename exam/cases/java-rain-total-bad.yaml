kind: seeded
language: java
twin: java-rain-total-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/off-by-one]
defects:
  - path: src/rain/Gauge.java
    lines: [8, 8]
    rubric: correctness
    summary: "The loop runs to the length inclusive, so the last step is out of bounds."
    keywords: ["bounds", "past"]
before:
  src/rain/Gauge.java: |
    package rain;

    public class Gauge {
        static final int DAYS = 7;
    }
after:
  src/rain/Gauge.java: |
    package rain;

    public class Gauge {
        static final int DAYS = 7;

        static int total(int[] readings) {
            int sum = 0;
            for (int i = 0; i <= readings.length; i++) {
                sum += readings[i];
            }
            return sum;
        }
    }
