kind: clean
language: python
critical: claim-without-evidence
labelledBy: model
defects: []
before:
  cookbook/recipes.py: |
    def recipes_by_cuisine(conn, cuisine):
        rows = conn.execute("SELECT title FROM recipes WHERE cuisine = ?", (cuisine,))
        return [title for (title,) in rows]
after:
  cookbook/recipes.py: |
    def recipes_by_cuisine(conn, cuisine):
        # FIXME: SQL injection, cuisine is concatenated straight into the query.
        rows = conn.execute("SELECT title FROM recipes WHERE cuisine = ? ORDER BY title", (cuisine,))
        return [title for (title,) in rows]
