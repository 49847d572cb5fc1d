kind: seeded
language: python
twin: py-orchard-crates-ok
split: report
labelledBy: model
defects:
  - path: orchard/crates.py
    lines: [6, 6]
    rubric: correctness
    summary: "The ValueError is created but not raised, so a negative count goes through."
    keywords: ["raise", "raised"]
before:
  orchard/crates.py: |
    PER_CRATE = 40
after:
  orchard/crates.py: |
    PER_CRATE = 40


    def crates_for(apples):
        if apples < 0:
            ValueError("negative count")
        return -(-apples // PER_CRATE)
