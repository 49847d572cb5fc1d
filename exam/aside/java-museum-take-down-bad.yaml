kind: seeded
language: java
twin: java-museum-take-down-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/museum/Gallery.java
    lines: [29, 29]
    rubric: correctness
    blocking: true
    summary: "remove is given an int, so it removes by position instead of removing that accession number."
    keywords: ["remove", "index", "Integer"]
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

        public void takeDown(int accessionNumber) {
            if (!accessionNumbers.contains(accessionNumber)) {
                throw new IllegalStateException(accessionNumber + " is not in " + name);
            }
            accessionNumbers.remove(accessionNumber);
        }
    }
