kind: clean
language: python
twin: py-tides-units-bad
split: report
labelledBy: model
before:
  tides/cli/show.py: |
    from tides.model.table import heights

    print(heights())
  tides/cli/options.py: |
    DECIMALS = 2
  tides/model/table.py: |
    def heights():
        return [1.2, 3.4]
  tides/model/level.py: |
    DATUM = 0.4
after:
  tides/model/level.py: |
    DATUM = 0.4

    DECIMALS = 2


    def level(height):
        return round(height + DATUM, DECIMALS)
