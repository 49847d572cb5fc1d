kind: clean
language: java
twin: java-museum-wall-texts-bad
split: report
labelledBy: model
defects: []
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

    import java.io.IOException;
    import java.nio.file.Files;
    import java.nio.file.Path;
    import java.util.ArrayList;
    import java.util.List;
    import java.util.stream.Stream;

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

        public List<Path> wallTexts(Path root) throws IOException {
            try (Stream<Path> files = Files.list(root.resolve(name))) {
                return files.filter(file -> file.toString().endsWith(".txt")).sorted().toList();
            }
        }
    }
