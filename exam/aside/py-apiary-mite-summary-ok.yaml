kind: clean
language: python
twin: py-apiary-mite-summary-bad
split: report
labelledBy: model
defects: []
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
  apiary/treatments.py: |
    from apiary import hives

    MITE_LIMIT = 9


    def is_due(hive):
        inspection = hives.latest(hive)
        return inspection is not None and inspection.mites > MITE_LIMIT


    def due_hives(yard):
        return [hive for hive in yard if is_due(hive)]


    def mite_summary(hive):
        if not hive.inspections:
            return None
        counts = [inspection.mites for inspection in hive.inspections]
        return {"worst": max(counts), "mean": sum(counts) / len(hive.inspections)}
