kind: seeded
language: python
twin: py-choir-roster-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/leaked-resource]
defects:
  - path: choir/roster.py
    lines: [7, 8]
    rubric: correctness
    summary: "The roster file is opened and never closed."
    keywords: ["closed", "leak"]
before:
  choir/roster.py: |
    import json

    VOICES = ("soprano", "alto", "tenor", "bass")
after:
  choir/roster.py: |
    import json

    VOICES = ("soprano", "alto", "tenor", "bass")


    def read_roster(path):
        handle = open(path, encoding="utf-8")
        roster = json.load(handle)
        return [singer for singer in roster if singer["voice"] in VOICES]
