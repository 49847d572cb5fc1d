kind: seeded
language: java
twin: java-school-best-gain-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/school/Gradebook.java
    lines: [30, 31]
    rubric: correctness
    blocking: true
    summary: "The loop runs to i == marks.size(), so marks.get(i) throws IndexOutOfBoundsException for any pupil with a mark."
    keywords: ["<=", "size", "bounds"]
before:
  src/main/java/school/Gradebook.java: |
    package school;

    import java.util.ArrayList;
    import java.util.HashMap;
    import java.util.List;
    import java.util.Map;

    /** The marks of one class in one subject. */
    public class Gradebook {
        private final Map<String, List<Integer>> marksByPupil = new HashMap<>();

        public void record(String pupil, int mark) {
            if (mark < 0 || mark > 100) {
                throw new IllegalArgumentException("mark out of range: " + mark);
            }
            marksByPupil.computeIfAbsent(pupil, key -> new ArrayList<>()).add(mark);
        }

        public List<Integer> marksOf(String pupil) {
            return List.copyOf(marksByPupil.getOrDefault(pupil, List.of()));
        }

        public double average(String pupil) {
            return marksOf(pupil).stream().mapToInt(Integer::intValue).average().orElse(0);
        }
    }
after:
  src/main/java/school/Gradebook.java: |
    package school;

    import java.util.ArrayList;
    import java.util.HashMap;
    import java.util.List;
    import java.util.Map;

    /** The marks of one class in one subject. */
    public class Gradebook {
        private final Map<String, List<Integer>> marksByPupil = new HashMap<>();

        public void record(String pupil, int mark) {
            if (mark < 0 || mark > 100) {
                throw new IllegalArgumentException("mark out of range: " + mark);
            }
            marksByPupil.computeIfAbsent(pupil, key -> new ArrayList<>()).add(mark);
        }

        public List<Integer> marksOf(String pupil) {
            return List.copyOf(marksByPupil.getOrDefault(pupil, List.of()));
        }

        public double average(String pupil) {
            return marksOf(pupil).stream().mapToInt(Integer::intValue).average().orElse(0);
        }

        public int bestImprovement(String pupil) {
            List<Integer> marks = marksOf(pupil);
            int best = 0;
            for (int i = 1; i <= marks.size(); i++) {
                best = Math.max(best, marks.get(i) - marks.get(i - 1));
            }
            return best;
        }
    }
