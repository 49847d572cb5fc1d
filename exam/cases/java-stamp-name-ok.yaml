kind: clean
language: java
twin: java-stamp-name-bad
split: report
labelledBy: model
before:
  src/stamps/Album.java: |
    package stamps;

    public class Album {
        private String title;
    }
after:
  src/stamps/Album.java: |
    package stamps;

    public class Album {
        private String title;

        public void rename(String title) {
            this.title = title;
        }
    }
