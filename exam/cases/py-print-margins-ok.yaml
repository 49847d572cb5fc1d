kind: clean
language: python
twin: py-print-margins-bad
split: report
labelledBy: model
before:
  press/page.py: |
    POINTS_PER_MM = 72 / 25.4
after:
  press/page.py: |
    POINTS_PER_MM = 72 / 25.4


    def margins(left_mm, right_mm):
        left = round(left_mm * POINTS_PER_MM)
        right = round(right_mm * POINTS_PER_MM)
        return left, right
