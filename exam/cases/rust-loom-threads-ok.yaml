kind: clean
language: rust
twin: rust-loom-threads-bad
split: report
labelledBy: model
before:
  src/loom.rs: |
    pub const PER_CM: u32 = 8;
after:
  src/loom.rs: |
    pub const PER_CM: u32 = 8;

    pub fn threads(width_cm: u32) -> u32 {
        let spare = width_cm / 10;
        width_cm * PER_CM + spare
    }
