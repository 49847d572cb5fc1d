kind: clean
language: java
twin: java-overdue-fine-bad
labelledBy: model
defects: []
before:
  src/main/java/library/LoanService.java: |
    package library;

    import java.sql.SQLException;
    import java.time.LocalDate;

    public class LoanService {
        private static final int LOAN_DAYS = 21;

        private final LoanRepository loans;

        public LoanService(LoanRepository loans) {
            this.loans = loans;
        }

        public int openLoans(long memberId) throws SQLException {
            return loans.countOpen(memberId);
        }

        public LocalDate lend(long memberId, long copyId, LocalDate today) throws SQLException {
            LocalDate due = today.plusDays(LOAN_DAYS);
            loans.insert(memberId, copyId, due);
            return due;
        }
    }
after:
  src/main/java/library/LoanService.java: |
    package library;

    import java.sql.SQLException;
    import java.time.LocalDate;
    import java.time.temporal.ChronoUnit;

    public class LoanService {
        private static final int LOAN_DAYS = 21;
        private static final long FINE_CENTS_PER_DAY = 20;
        private static final long MAX_FINE_CENTS = 1000;

        private final LoanRepository loans;

        public LoanService(LoanRepository loans) {
            this.loans = loans;
        }

        public int openLoans(long memberId) throws SQLException {
            return loans.countOpen(memberId);
        }

        public LocalDate lend(long memberId, long copyId, LocalDate today) throws SQLException {
            LocalDate due = today.plusDays(LOAN_DAYS);
            loans.insert(memberId, copyId, due);
            return due;
        }

        public long fineCents(LocalDate due, LocalDate returned) {
            long daysLate = Math.max(0, ChronoUnit.DAYS.between(due, returned));
            return Math.min(MAX_FINE_CENTS, daysLate * FINE_CENTS_PER_DAY);
        }
    }
