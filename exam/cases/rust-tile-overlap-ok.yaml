kind: clean
language: rust
twin: rust-tile-overlap-bad
split: report
labelledBy: model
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
        a.row == b.row && a.col == b.col
    }
