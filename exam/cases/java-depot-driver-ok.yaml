kind: clean
language: java
twin: java-depot-driver-bad
split: report
labelledBy: model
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
            return driver == null ? "" : driver.toUpperCase();
        }
    }
