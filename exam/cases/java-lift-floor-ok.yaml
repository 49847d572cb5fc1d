kind: clean
language: java
twin: java-lift-floor-bad
split: report
labelledBy: model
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
            return button.equals("G") ? 0 : Integer.parseInt(button);
        }
    }
