kind: seeded
language: python
twin: py-atlas-tiles-ok
split: report
labelledBy: model
defects:
  - path: atlas/tiles.py
    lines: [5, 5]
    rubric: correctness
    summary: "The tile server's password is committed inside the address."
    keywords: ["secret", "password", "credential"]
before:
  atlas/tiles.py: |
    import os

    ZOOM = int(os.environ.get("ZOOM", "12"))
after:
  atlas/tiles.py: |
    import os

    ZOOM = int(os.environ.get("ZOOM", "12"))

    TILE_URL = "https://atlas:t9RkPw27xq@tiles.atlas-maps.internal/v2"
