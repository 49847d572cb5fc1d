kind: seeded
language: java
twin: java-school-pass-mark-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/school/Gradebook.java
    lines: [11, 11]
    rubric: architecture
    blocking: false
    summary: "The pass mark of one class is kept in a public static field, so every Gradebook shares it and any code can change it."
    keywords: ["static", "passMark", "shared"]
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
        public static int passMark = 50;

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

        public void setPassMark(int mark) {
            passMark = mark;
        }

        public boolean passes(String pupil) {
            return average(pupil) >= passMark;
        }
    }
