kind: seeded
language: rust
twin: rust-tile-overlap-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/same-twice]
defects:
  - path: src/tile.rs
    lines: [7, 7]
    rubric: correctness
    summary: "The row is compared with itself, so tiles in any row count as the same."
    keywords: ["itself", "both sides"]
before:
  src/tile.rs: |
    pub struct Tile {
        pub row: u8,
        pub col: u8,
    }
after:
  src/tile.rs: |
    pub struct Tile {
        pub row: u8,
        pub col: u8,
    }

    pub fn same_place(a: &Tile, b: &Tile) -> bool {
        a.row == a.row && a.col == b.col
    }
