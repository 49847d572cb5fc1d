kind: clean
language: python
twin: py-museum-loan-bad
split: report
labelledBy: model
before:
  museum/loans.py: |
    def count(conn):
        return conn.execute("SELECT count(*) FROM loans").fetchone()[0]
after:
  museum/loans.py: |
    def count(conn):
        return conn.execute("SELECT count(*) FROM loans").fetchone()[0]


    def by_title(conn, title):
        return conn.execute("SELECT id FROM loans WHERE title = ?", (title,)).fetchall()
