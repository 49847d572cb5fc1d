kind: clean
language: java
twin: java-darts-average-bad
split: report
labelledBy: model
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
            return (double) scored / visits;
        }
    }
