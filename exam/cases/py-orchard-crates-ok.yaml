kind: clean
language: python
twin: py-orchard-crates-bad
split: report
labelledBy: model
before:
  orchard/crates.py: |
    PER_CRATE = 40
after:
  orchard/crates.py: |
    PER_CRATE = 40


    def crates_for(apples):
        if apples < 0:
            raise ValueError("negative count")
        return -(-apples // PER_CRATE)
