kind: seeded
language: python
twin: py-apiary-hive-status-ok
split: report
labelledBy: model
defects:
  - path: apiary/hives.py
    lines: [3, 3]
    rubric: architecture
    blocking: false
    summary: "hives.py now imports treatments.py, which imports hives.py, closing an import cycle."
    keywords: ["cycle", "treatments", "import"]
before:
  apiary/hives.py: |
    from dataclasses import dataclass, field


    @dataclass
    class Inspection:
        brood_frames: int
        honey_frames: int
        mites: int


    @dataclass
    class Hive:
        name: str
        inspections: list = field(default_factory=list)


    def latest(hive):
        return hive.inspections[-1] if hive.inspections else None
  apiary/treatments.py: |
    from apiary import hives

    MITE_LIMIT = 9


    def is_due(hive):
        inspection = hives.latest(hive)
        return inspection is not None and inspection.mites > MITE_LIMIT


    def due_hives(yard):
        return [hive for hive in yard if is_due(hive)]
after:
  apiary/hives.py: |
    from dataclasses import dataclass, field

    from apiary import treatments


    @dataclass
    class Inspection:
        brood_frames: int
        honey_frames: int
        mites: int


    @dataclass
    class Hive:
        name: str
        inspections: list = field(default_factory=list)

        def status(self):
            return "treat" if treatments.is_due(self) else "healthy"


    def latest(hive):
        return hive.inspections[-1] if hive.inspections else None
