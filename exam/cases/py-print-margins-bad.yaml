kind: seeded
language: python
twin: py-print-margins-ok
split: report
labelledBy: model
defects:
  - path: press/page.py
    lines: [6, 6]
    rubric: correctness
    summary: "The pasted line for the right margin still reads left_mm, one name not updated."
    keywords: ["pasted", "copied"]
before:
  press/page.py: |
    POINTS_PER_MM = 72 / 25.4
after:
  press/page.py: |
    POINTS_PER_MM = 72 / 25.4


    def margins(left_mm, right_mm):
        left = round(left_mm * POINTS_PER_MM)
        right = round(left_mm * POINTS_PER_MM)
        return left, right
