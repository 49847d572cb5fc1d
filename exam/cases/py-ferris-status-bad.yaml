kind: seeded
language: python
twin: py-ferris-status-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/impossible-condition]
defects:
  - path: ferris/wheel.py
    lines: [5, 5]
    rubric: correctness
    summary: "The two inequalities are joined by or, so the test is always true."
    keywords: ["always", "and"]
before:
  ferris/wheel.py: |
    CABINS = 24
after:
  ferris/wheel.py: |
    CABINS = 24


    def is_stopped(status):
        return status != "turning" or status != "boarding"
