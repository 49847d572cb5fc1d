kind: clean
language: java
twin: java-rain-total-bad
split: report
labelledBy: model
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
            for (int i = 0; i < readings.length; i++) {
                sum += readings[i];
            }
            return sum;
        }
    }
