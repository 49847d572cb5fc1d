kind: clean
language: python
twin: py-ferris-status-bad
split: report
labelledBy: model
before:
  ferris/wheel.py: |
    CABINS = 24
after:
  ferris/wheel.py: |
    CABINS = 24


    def is_stopped(status):
        return status != "turning" and status != "boarding"
