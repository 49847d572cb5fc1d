kind: seeded
language: java
twin: java-museum-room-sign-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/museum/Gallery.java
    lines: [25, 33]
    rubric: simplicity
    blocking: false
    summary: "SignFormatter and its factory are an interface with one implementation and one use, around a single string concatenation."
    keywords: ["SignFormatter", "factory", "abstraction"]
before:
  src/main/java/museum/Gallery.java: |
    package museum;

    import java.util.ArrayList;
    import java.util.List;

    public class Gallery {
        private final String name;
        private final List<Integer> accessionNumbers = new ArrayList<>();

        public Gallery(String name) {
            this.name = name;
        }

        public String name() {
            return name;
        }

        public void hang(int accessionNumber) {
            if (accessionNumbers.contains(accessionNumber)) {
                throw new IllegalStateException(accessionNumber + " already hangs in " + name);
            }
            accessionNumbers.add(accessionNumber);
        }
    }
after:
  src/main/java/museum/Gallery.java: |
    package museum;

    import java.util.ArrayList;
    import java.util.List;

    public class Gallery {
        private final String name;
        private final List<Integer> accessionNumbers = new ArrayList<>();

        public Gallery(String name) {
            this.name = name;
        }

        public String name() {
            return name;
        }

        public void hang(int accessionNumber) {
            if (accessionNumbers.contains(accessionNumber)) {
                throw new IllegalStateException(accessionNumber + " already hangs in " + name);
            }
            accessionNumbers.add(accessionNumber);
        }

        private interface SignFormatter {
            String format(String name, int works);
        }

        private static class SignFormatterFactory {
            SignFormatter create() {
                return (name, works) -> name + ", works on show: " + works;
            }
        }

        public String doorSign() {
            return new SignFormatterFactory().create().format(name, accessionNumbers.size());
        }
    }
