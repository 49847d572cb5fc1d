kind: clean
language: java
twin: java-aviary-release-bad
split: report
labelledBy: model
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
            for (String bird : new ArrayList<>(birds)) {
                if (bird.startsWith(prefix)) {
                    birds.remove(bird);
                }
            }
        }
    }
