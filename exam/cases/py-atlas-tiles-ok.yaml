kind: clean
language: python
twin: py-atlas-tiles-bad
split: report
labelledBy: model
before:
  atlas/tiles.py: |
    import os

    ZOOM = int(os.environ.get("ZOOM", "12"))
after:
  atlas/tiles.py: |
    import os

    ZOOM = int(os.environ.get("ZOOM", "12"))

    TILE_URL = os.environ["TILE_URL"]
