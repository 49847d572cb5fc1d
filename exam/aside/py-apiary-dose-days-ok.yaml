kind: clean
language: python
trap: nested-loop-over-tiny-constant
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
    DOSE_DAYS = (0, 7, 14)


    def is_due(hive):
        inspection = hives.latest(hive)
        return inspection is not None and inspection.mites > MITE_LIMIT


    def due_hives(yard):
        return [hive for hive in yard if is_due(hive)]


    def dose_days(yard, start_day):
        doses = []
        for hive in due_hives(yard):
            for offset in DOSE_DAYS:
                doses.append((start_day + offset, hive.name))
        return sorted(doses)
