kind: seeded
language: java
twin: java-marina-berth-ok
split: report
labelledBy: model
defects:
  - path: src/marina/Berths.java
    lines: [10, 10]
    rubric: correctness
    summary: "The null test is inverted, so a berth that exists is reported as unknown."
    keywords: ["inverted", "reversed"]
before:
  src/marina/Berths.java: |
    package marina;

    import java.util.Map;

    public class Berths {
        private final Map<String, String> boats = new java.util.HashMap<>();
    }
after:
  src/marina/Berths.java: |
    package marina;

    import java.util.Map;

    public class Berths {
        private final Map<String, String> boats = new java.util.HashMap<>();

        public String boatAt(String berth) {
            String boat = boats.get(berth);
            if (boat != null) {
                throw new IllegalArgumentException("unknown berth " + berth);
            }
            return boat;
        }
    }
