kind: clean
language: java
twin: java-loan-return-bad
labelledBy: model
defects: []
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
after:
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

        public boolean markReturned(long copyId, LocalDate today) throws SQLException {
            String sql = "UPDATE loans SET returned_on = ? WHERE copy_id = ? AND returned_on IS NULL";
            try (Connection conn = pool.getConnection(); PreparedStatement stmt = conn.prepareStatement(sql)) {
                stmt.setObject(1, today);
                stmt.setLong(2, copyId);
                return stmt.executeUpdate() > 0;
            }
        }
    }
