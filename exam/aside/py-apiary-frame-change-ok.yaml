kind: clean
language: python
twin: py-apiary-frame-change-bad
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


    def growth(earlier, later):
        brood_change = later.brood_frames - earlier.brood_frames
        honey_change = later.honey_frames - earlier.honey_frames
        mite_change = later.mites - earlier.mites
        return {"brood": brood_change, "honey": honey_change, "mites": mite_change}
