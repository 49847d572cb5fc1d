kind: clean
language: python
twin: py-swap-meet-bad
split: report
labelledBy: model
before:
  market/lots.py: |
    FEE = 2
after:
  market/lots.py: |
    FEE = 2


    def unsold(lots: list[dict], sales: list[dict]) -> list[dict]:
        sold = {sale["lot"] for sale in sales}
        return [lot for lot in lots if lot["id"] not in sold]
