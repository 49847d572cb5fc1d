kind: seeded
language: java
twin: java-stamp-name-ok
split: report
labelledBy: model
defects:
  - path: src/stamps/Album.java
    lines: [7, 7]
    rubric: correctness
    summary: "The parameter is assigned to itself, so the field is never set."
    keywords: ["itself", "this"]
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
            title = title;
        }
    }
