kind: clean
language: java
twin: java-museum-room-sign-bad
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

        public String doorSign() {
            return name + ", works on show: " + accessionNumbers.size();
        }
    }
