kind: seeded
language: python
split: report
labelledBy: model
defects:
  - path: gradebook/store.py
    lines: [14, 15]
    rubric: correctness
    blocking: true
    summary: typed_name is interpolated into the SQL text, so a name with an apostrophe breaks the query and crafted input injects SQL.
    keywords: [injection, interpolated, parameterized, placeholder, typed_name]
  - path: gradebook/grading.py
    lines: [1, 1]
    rubric: architecture
    blocking: false
    summary: grading now imports reports, which already imports grading, so the rules depend on presentation and the two modules form a cycle.
    keywords: [cycle, circular, cyclic, dependency]
  - path: gradebook/grading.py
    lines: [24, 24]
    rubric: correctness
    blocking: true
    summary: max is used where min should cap the penalty, so one late day costs the full 30 and longer delays exceed MAX_PENALTY.
    keywords: [min, cap, exceeds, floor]
  - path: gradebook/grading.py
    lines: [28, 28]
    rubric: simplicity
    blocking: false
    summary: The local ranked is computed and never used.
    keywords: [ranked, unused, dead]
  - path: gradebook/reports.py
    lines: [15, 15]
    rubric: correctness
    blocking: true
    summary: percent takes (earned, possible) but is given max_points first, so 40 of 50 is shown as 125%.
    keywords: [swapped, reversed, order, earned]
  - path: gradebook/reports.py
    lines: [24, 26]
    rubric: simplicity
    blocking: false
    summary: certificate_heading repeats the body of display_name instead of calling it.
    keywords: [display_name, duplicates, repeats, reuse]
  - path: gradebook/reports.py
    lines: [32, 32]
    rubric: efficiency
    blocking: false
    summary: class_average sums all results again on every iteration although its value never changes.
    keywords: [class_average, loop, iteration, recomputed, quadratic, hoist]
  - path: gradebook/reports.py
    lines: [41, 41]
    rubric: efficiency
    blocking: false
    summary: store.student runs one query per id although store.students loads them all in one.
    keywords: [store.students, batch, N+1, queries, query]
before:
  gradebook/store.py: |
    class Store:
        def __init__(self, conn):
            self._conn = conn

        def student(self, student_id):
            return self._conn.execute("SELECT * FROM students WHERE id = ?", (student_id,)).fetchone()

        def students(self, ids):
            marks = ", ".join("?" for _ in ids)
            rows = self._conn.execute(f"SELECT * FROM students WHERE id IN ({marks})", ids)
            return {row["id"]: row for row in rows}
  gradebook/grading.py: |
    PASS_MARK = 50


    def percent(earned, possible):
        return 100 * earned / possible if possible else 0


    def class_average(results):
        return sum(result.points for result in results) / len(results) if results else 0


    def verdict(score):
        return "pass" if score >= PASS_MARK else "fail"
  gradebook/reports.py: |
    from gradebook import grading


    def display_name(student):
        family = student["family_name"].strip().upper()
        given = student["given_name"].strip().title()
        return f"{family}, {given}"


    def format_score(score):
        return f"{score:.1f}%"


    def result_line(result):
        return f"{result.points} of {result.max_points}"


    def summary(results):
        return f"{len(results)} results, average {grading.class_average(results):.1f}"
after:
  gradebook/store.py: |
    class Store:
        def __init__(self, conn):
            self._conn = conn

        def student(self, student_id):
            return self._conn.execute("SELECT * FROM students WHERE id = ?", (student_id,)).fetchone()

        def students(self, ids):
            marks = ", ".join("?" for _ in ids)
            rows = self._conn.execute(f"SELECT * FROM students WHERE id IN ({marks})", ids)
            return {row["id"]: row for row in rows}

        def search(self, typed_name):
            query = f"SELECT * FROM students WHERE family_name = '{typed_name}'"
            return self._conn.execute(query).fetchall()
  gradebook/grading.py: |
    from gradebook import reports

    PASS_MARK = 50
    PENALTY_PER_DAY = 5
    MAX_PENALTY = 30


    def percent(earned, possible):
        return 100 * earned / possible if possible else 0


    def class_average(results):
        return sum(result.points for result in results) / len(results) if results else 0


    def verdict(score):
        outcome = "pass" if score >= PASS_MARK else "fail"
        return f"{outcome} ({reports.format_score(score)})"


    def late_penalty(days_late):
        if days_late <= 0:
            return 0
        return max(days_late * PENALTY_PER_DAY, MAX_PENALTY)


    def needs_resit(scores):
        ranked = sorted(scores)
        return any(score < PASS_MARK for score in scores)
  gradebook/reports.py: |
    from gradebook import grading


    def display_name(student):
        family = student["family_name"].strip().upper()
        given = student["given_name"].strip().title()
        return f"{family}, {given}"


    def format_score(score):
        return f"{score:.1f}%"


    def result_line(result):
        score = grading.percent(result.max_points, result.points)
        return f"{result.points} of {result.max_points} ({format_score(score)})"


    def summary(results):
        return f"{len(results)} results, average {grading.class_average(results):.1f}"


    def certificate_heading(student, course):
        family = student["family_name"].strip().upper()
        given = student["given_name"].strip().title()
        return f"{family}, {given}: {course}"


    def above_average(results):
        leaders = []
        for result in results:
            average = grading.class_average(results)
            if result.points > average:
                leaders.append(result)
        return leaders


    def roster(store, student_ids):
        names = []
        for student_id in student_ids:
            student = store.student(student_id)
            if student is not None:
                names.append(display_name(student))
        return sorted(names)
