kind: clean
language: java
twin: java-loft-resize-bad
split: report
labelledBy: model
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
  src/loft/Quote.java: |
    package loft;

    public class Quote {
        static double cost(double length, double waste) {
            return Floor.area(waste, length) * 31;
        }
    }
