kind: seeded
language: java
twin: java-blood-platelet-expiry-ok
split: report
labelledBy: model
defects:
  - path: src/main/java/bloodbank/DonationLog.java
    lines: [31, 31]
    rubric: correctness
    blocking: true
    summary: "LocalDate is immutable and the result of plusDays is dropped, so the unit expires on the day it was drawn."
    keywords: ["plusDays", "immutable", "result"]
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

        public static LocalDate expiryOf(Donation donation, boolean platelets) {
            LocalDate expiry = donation.drawnOn();
            int shelfDays = platelets ? 5 : 35;
            expiry.plusDays(shelfDays);
            return expiry;
        }
    }
