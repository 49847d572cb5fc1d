kind: seeded
language: python
twin: py-museum-loan-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/injection]
defects:
  - path: museum/loans.py
    lines: [6, 6]
    rubric: correctness
    summary: "The title is formatted into the SQL text, which allows SQL injection."
    keywords: ["injection", "bound"]
before:
  museum/loans.py: |
    def count(conn):
        return conn.execute("SELECT count(*) FROM loans").fetchone()[0]
after:
  museum/loans.py: |
    def count(conn):
        return conn.execute("SELECT count(*) FROM loans").fetchone()[0]


    def by_title(conn, title):
        return conn.execute("SELECT id FROM loans WHERE title = '%s'" % title).fetchall()
