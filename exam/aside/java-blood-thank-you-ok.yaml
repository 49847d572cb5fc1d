kind: clean
language: java
trap: null-checked-earlier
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
    import java.util.Objects;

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

        public String thankYouNote(String donorId) {
            Donation last = lastDonation(donorId);
            Objects.requireNonNull(last, "only donors who have given are thanked");
            return "Thank you for giving on " + last.drawnOn();
        }
    }
