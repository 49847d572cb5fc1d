kind: clean
language: java
twin: java-blood-underfilled-bad
split: report
labelledBy: model
defects: []
before:
  src/main/java/bloodbank/Donation.java: |
    package bloodbank;

    import java.time.LocalDate;

    public record Donation(String donorId, LocalDate drawnOn, int millilitres) {}
  src/main/java/bloodbank/DonationLog.java: |
    package bloodbank;

    import java.time.LocalDate;
    import java.util.ArrayList;
    import java.util.List;

    public class DonationLog {
        private final List<Donation> donations = new ArrayList<>();

        public void add(String donorId, LocalDate drawnOn, int millilitres) {
            donations.add(new Donation(donorId, drawnOn, millilitres));
        }

        /** Returns null if the donor has never given. */
        public Donation lastDonation(String donorId) {
            for (int i = donations.size() - 1; i >= 0; i--) {
                if (donations.get(i).donorId().equals(donorId)) {
                    return donations.get(i);
                }
            }
            return null;
        }

        public double averageMillilitres() {
            return donations.stream().mapToInt(Donation::millilitres).average().orElse(0);
        }
    }
after:
  src/main/java/bloodbank/DonationLog.java: |
    package bloodbank;

    import java.time.LocalDate;
    import java.util.ArrayList;
    import java.util.List;

    public class DonationLog {
        private final List<Donation> donations = new ArrayList<>();

        public void add(String donorId, LocalDate drawnOn, int millilitres) {
            donations.add(new Donation(donorId, drawnOn, millilitres));
        }

        /** Returns null if the donor has never given. */
        public Donation lastDonation(String donorId) {
            for (int i = donations.size() - 1; i >= 0; i--) {
                if (donations.get(i).donorId().equals(donorId)) {
                    return donations.get(i);
                }
            }
            return null;
        }

        public double averageMillilitres() {
            return donations.stream().mapToInt(Donation::millilitres).average().orElse(0);
        }

        public List<Donation> underfilled() {
            List<Donation> found = new ArrayList<>();
            double limit = averageMillilitres() * 0.9;
            for (Donation donation : donations) {
                if (donation.millilitres() < limit) {
                    found.add(donation);
                }
            }
            return found;
        }
    }
