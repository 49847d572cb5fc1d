kind: seeded
language: python
twin: py-picnic-basket-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/shared-default]
defects:
  - path: picnic/basket.py
    lines: [4, 5]
    rubric: correctness
    summary: "The default dict is shared between calls, so earlier items stay in the basket."
    keywords: ["mutable", "shared"]
before:
  picnic/basket.py: |
    LIMIT = 12
after:
  picnic/basket.py: |
    LIMIT = 12


    def pack(item, count, basket={}):
        basket[item] = count
        return basket
