kind: clean
language: java
twin: java-marina-berth-bad
split: report
labelledBy: model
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
            if (boat == null) {
                throw new IllegalArgumentException("unknown berth " + berth);
            }
            return boat;
        }
    }
