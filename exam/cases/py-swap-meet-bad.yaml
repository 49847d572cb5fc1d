kind: seeded
language: python
twin: py-swap-meet-ok
split: report
labelledBy: model
defects:
  - path: market/lots.py
    lines: [5, 6]
    rubric: efficiency
    summary: "The list of sold ids is scanned for every lot, which is quadratic."
    keywords: ["quadratic", "set"]
before:
  market/lots.py: |
    FEE = 2
after:
  market/lots.py: |
    FEE = 2


    def unsold(lots: list[dict], sales: list[dict]) -> list[dict]:
        sold = [sale["lot"] for sale in sales]
        return [lot for lot in lots if lot["id"] not in sold]
