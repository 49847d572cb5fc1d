kind: seeded
language: java
twin: java-lift-floor-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/identity-comparison]
defects:
  - path: src/lift/Panel.java
    lines: [7, 7]
    rubric: correctness
    summary: "The strings are compared with ==, which tests identity."
    keywords: ["equals", "identity"]
before:
  src/lift/Panel.java: |
    package lift;

    public class Panel {
        static final int TOP = 12;
    }
after:
  src/lift/Panel.java: |
    package lift;

    public class Panel {
        static final int TOP = 12;

        static int floorOf(String button) {
            return button == "G" ? 0 : Integer.parseInt(button);
        }
    }
