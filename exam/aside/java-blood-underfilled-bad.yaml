kind: seeded
language: java
twin: java-blood-underfilled-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/bloodbank/DonationLog.java
    lines: [31, 31]
    rubric: efficiency
    blocking: false
    summary: "averageMillilitres goes through every donation again on each iteration although its result never changes."
    keywords: ["averageMillilitres", "loop"]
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
            for (Donation donation : donations) {
                if (donation.millilitres() < averageMillilitres() * 0.9) {
                    found.add(donation);
                }
            }
            return found;
        }
    }
