kind: clean
language: java
twin: java-school-merit-points-bad
split: report
labelledBy: model
defects: []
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

        public static int meritPoints(char grade) {
            int points;
            switch (grade) {
                case 'A':
                    points = 5;
                    break;
                case 'B':
                    points = 3;
                    break;
                default:
                    points = 0;
            }
            return points;
        }
    }
