kind: clean
language: python
twin: py-picnic-basket-bad
split: report
labelledBy: model
before:
  picnic/basket.py: |
    LIMIT = 12
after:
  picnic/basket.py: |
    LIMIT = 12


    def pack(item, count, basket=None):
        basket = {**(basket or {}), item: count}
        return basket
