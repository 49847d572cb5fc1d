kind: clean
language: python
twin: py-choir-roster-bad
split: report
labelledBy: model
before:
  choir/roster.py: |
    import json

    VOICES = ("soprano", "alto", "tenor", "bass")
after:
  choir/roster.py: |
    import json

    VOICES = ("soprano", "alto", "tenor", "bass")


    def read_roster(path):
        with open(path, encoding="utf-8") as handle:
            roster = json.load(handle)
        return [singer for singer in roster if singer["voice"] in VOICES]
