kind: seeded
language: java
twin: java-loft-resize-ok
split: report
labelledBy: model
defects:
  - path: src/loft/Floor.java
    lines: [4, 4]
    rubric: correctness
    summary: "The parameters of area changed order, but the caller in Quote.java still passes them the old way."
    keywords: ["Quote.java", "caller", "order"]
before:
  src/loft/Quote.java: |
    package loft;

    public class Quote {
        static double cost(double length, double waste) {
            return Floor.area(length, waste) * 31;
        }
    }
  src/loft/Floor.java: |
    package loft;

    public class Floor {
        static double area(double length, double waste) {
            return length * length * (1 + waste);
        }
    }
after:
  src/loft/Floor.java: |
    package loft;

    public class Floor {
        static double area(double waste, double length) {
            return length * length * (1 + waste);
        }
    }
