kind: clean
language: java
twin: java-kiln-window-bad
split: report
labelledBy: model
before:
  src/kiln/Firing.java: |
    package kiln;

    public class Firing {
        static long between(long start, long end) {
            return end - start;
        }
    }
after:
  src/kiln/Firing.java: |
    package kiln;

    public class Firing {
        static long between(long start, long end) {
            return end - start;
        }

        static long soakTime(long soakStart, long soakEnd) {
            return between(soakStart, soakEnd);
        }
    }
