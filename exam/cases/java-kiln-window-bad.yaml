kind: seeded
language: java
twin: java-kiln-window-ok
split: report
labelledBy: model
defects:
  - path: src/kiln/Firing.java
    lines: [9, 9]
    rubric: correctness
    summary: "between takes start then end, but the end is passed first."
    keywords: ["swapped", "reversed", "order"]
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
            return between(soakEnd, soakStart);
        }
    }
