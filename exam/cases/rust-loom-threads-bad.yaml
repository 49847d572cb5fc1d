kind: seeded
language: rust
twin: rust-loom-threads-ok
split: report
labelledBy: model
defects:
  - path: src/loom.rs
    lines: [4, 5]
    rubric: simplicity
    summary: "The spare variable is computed and never used."
    keywords: ["unused", "dead"]
before:
  src/loom.rs: |
    pub const PER_CM: u32 = 8;
after:
  src/loom.rs: |
    pub const PER_CM: u32 = 8;

    pub fn threads(width_cm: u32) -> u32 {
        let spare = width_cm / 10;
        width_cm * PER_CM
    }
