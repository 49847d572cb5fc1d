kind: seeded
language: python
twin: py-tides-units-ok
split: report
labelledBy: model
defects:
  - path: tides/model/level.py
    lines: [3, 3]
    rubric: architecture
    summary: "The model imports from the cli folder, although all other imports run from cli to model."
    keywords: ["direction", "reverses"]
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

    from tides.cli.options import DECIMALS


    def level(height):
        return round(height + DATUM, DECIMALS)
