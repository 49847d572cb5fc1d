kind: seeded
language: java
twin: java-depot-driver-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/unchecked-null]
defects:
  - path: src/depot/Depot.java
    lines: [15, 15]
    rubric: correctness
    summary: "driverOf returns null for a bus without one, and the result is used unchecked."
    keywords: ["null", "NullPointerException"]
before:
  src/depot/Depot.java: |
    package depot;

    public class Depot {
        private String[] drivers = new String[0];

        String driverOf(int bus) {
            if (bus >= drivers.length) {
                return null;
            }
            return drivers[bus];
        }
    }
after:
  src/depot/Depot.java: |
    package depot;

    public class Depot {
        private String[] drivers = new String[0];

        String driverOf(int bus) {
            if (bus >= drivers.length) {
                return null;
            }
            return drivers[bus];
        }

        String badge(int bus) {
            String driver = driverOf(bus);
            return driver.toUpperCase();
        }
    }
