kind: seeded
language: java
twin: java-aviary-release-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/changed-while-iterating]
defects:
  - path: src/aviary/Aviary.java
    lines: [10, 12]
    rubric: correctness
    summary: "Birds are removed from the list that the loop is iterating, which throws ConcurrentModificationException."
    keywords: ["ConcurrentModificationException", "iterating"]
before:
  src/aviary/Aviary.java: |
    package aviary;

    import java.util.ArrayList;
    import java.util.List;

    public class Aviary {
        private final List<String> birds = new ArrayList<>();
    }
after:
  src/aviary/Aviary.java: |
    package aviary;

    import java.util.ArrayList;
    import java.util.List;

    public class Aviary {
        private final List<String> birds = new ArrayList<>();

        public void release(String prefix) {
            for (String bird : birds) {
                if (bird.startsWith(prefix)) {
                    birds.remove(bird);
                }
            }
        }
    }
