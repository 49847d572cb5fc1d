kind: clean
language: python
twin: py-bakery-label-bad
split: report
labelledBy: model
before:
  bakery/labels.py: |
    SHOP = "Crumb"
after:
  bakery/labels.py: |
    SHOP = "Crumb"


    def label(loaf, grams):
        return f"{loaf}, {grams} g"
