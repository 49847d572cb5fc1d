kind: seeded
language: java
twin: java-darts-average-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/truncated-division]
defects:
  - path: src/darts/Leg.java
    lines: [7, 7]
    rubric: correctness
    summary: "The sum is divided as an integer before it becomes a double, so the fraction is lost."
    keywords: ["integer", "truncates"]
before:
  src/darts/Leg.java: |
    package darts;

    public class Leg {
        static final int START = 501;
    }
after:
  src/darts/Leg.java: |
    package darts;

    public class Leg {
        static final int START = 501;

        static double average(int scored, int visits) {
            return scored / visits;
        }
    }
