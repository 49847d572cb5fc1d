kind: seeded
language: python
twin: py-bakery-label-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/unfilled-placeholder]
defects:
  - path: bakery/labels.py
    lines: [5, 5]
    rubric: correctness
    summary: "The string lacks its f prefix, so the braces are printed literally."
    keywords: ["f-string", "literally"]
before:
  bakery/labels.py: |
    SHOP = "Crumb"
after:
  bakery/labels.py: |
    SHOP = "Crumb"


    def label(loaf, grams):
        return "{loaf}, {grams} g"
