kind: seeded
language: java
twin: java-member-status-ok
labelledBy: model
defects:
  - path: src/main/java/library/DeskController.java
    lines: [23, 23]
    rubric: architecture
    blocking: false
    summary: The controller builds its own LoanRepository from a DataSource instead of calling LoanService.openLoans like the rest of the class.
    keywords: [LoanRepository, openLoans, LoanService]
before:
  src/main/java/library/LoanRepository.java: |
    package library;

    import java.sql.Connection;
    import java.sql.PreparedStatement;
    import java.sql.ResultSet;
    import java.sql.SQLException;
    import java.time.LocalDate;
    import javax.sql.DataSource;

    public class LoanRepository {
        private final DataSource pool;

        public LoanRepository(DataSource pool) {
            this.pool = pool;
        }

        public int countOpen(long memberId) throws SQLException {
            String sql = "SELECT count(*) FROM loans WHERE member_id = ? AND returned_on IS NULL";
            try (Connection conn = pool.getConnection(); PreparedStatement stmt = conn.prepareStatement(sql)) {
                stmt.setLong(1, memberId);
                try (ResultSet rows = stmt.executeQuery()) {
                    rows.next();
                    return rows.getInt(1);
                }
            }
        }

        public void insert(long memberId, long copyId, LocalDate due) throws SQLException {
            String sql = "INSERT INTO loans (member_id, copy_id, due_on) VALUES (?, ?, ?)";
            try (Connection conn = pool.getConnection(); PreparedStatement stmt = conn.prepareStatement(sql)) {
                stmt.setLong(1, memberId);
                stmt.setLong(2, copyId);
                stmt.setObject(3, due);
                stmt.executeUpdate();
            }
        }
    }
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
  src/main/java/library/DeskController.java: |
    package library;

    import java.sql.SQLException;
    import java.time.Clock;
    import java.time.LocalDate;

    public class DeskController {
        private final LoanService service;
        private final Clock clock;

        public DeskController(LoanService service, Clock clock) {
            this.service = service;
            this.clock = clock;
        }

        public String checkOut(long memberId, long copyId) throws SQLException {
            LocalDate due = service.lend(memberId, copyId, LocalDate.now(clock));
            return "Due back on " + due;
        }
    }
after:
  src/main/java/library/DeskController.java: |
    package library;

    import java.sql.SQLException;
    import java.time.Clock;
    import java.time.LocalDate;
    import javax.sql.DataSource;

    public class DeskController {
        private final LoanService service;
        private final Clock clock;

        public DeskController(LoanService service, Clock clock) {
            this.service = service;
            this.clock = clock;
        }

        public String checkOut(long memberId, long copyId) throws SQLException {
            LocalDate due = service.lend(memberId, copyId, LocalDate.now(clock));
            return "Due back on " + due;
        }

        public String status(DataSource pool, long memberId) throws SQLException {
            int open = new LoanRepository(pool).countOpen(memberId);
            if (open == 0) {
                return "No books on loan";
            }
            return open == 1 ? "1 book on loan" : open + " books on loan";
        }
    }
