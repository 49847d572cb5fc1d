kind: seeded
language: java
twin: java-blood-may-give-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/bloodbank/DonationLog.java
    lines: [30, 30]
    rubric: correctness
    blocking: true
    summary: "lastDonation returns null for a first-time donor, so last.drawnOn() throws NullPointerException."
    keywords: ["lastDonation", "null", "last"]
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

        public boolean mayGive(String donorId, LocalDate today) {
            Donation last = lastDonation(donorId);
            return last.drawnOn().plusWeeks(12).isBefore(today);
        }
    }
