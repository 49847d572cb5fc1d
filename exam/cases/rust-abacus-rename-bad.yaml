kind: seeded
language: rust
twin: rust-abacus-rename-ok
split: report
labelledBy: model
defects:
  - path: src/beads.rs
    lines: [1, 1]
    rubric: correctness
    summary: "carry was renamed, but the caller in main.rs still uses the old name."
    keywords: ["main.rs", "caller"]
before:
  src/main.rs: |
    mod beads;

    fn main() {
        println!("{}", 1);
        let rest = beads::carry(12);
        std::process::exit(rest);
    }
  src/beads.rs: |
    pub fn carry(sum: i32) -> i32 {
        sum / 10
    }
after:
  src/beads.rs: |
    pub fn carry_over(sum: i32) -> i32 {
        sum / 10
    }
