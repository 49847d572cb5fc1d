kind: clean
language: rust
twin: rust-abacus-rename-bad
split: report
labelledBy: model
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
  src/main.rs: |
    mod beads;

    fn main() {
        println!("{}", 1);
        let rest = beads::carry_over(12);
        std::process::exit(rest);
    }
