kind: seeded
language: rust
twin: rust-gcode-unique-layers-ok
split: report
labelledBy: model
defects:
  - path: src/estimate.rs
    lines: [17, 17]
    rubric: efficiency
    blocking: false
    summary: "heights.contains scans the growing list for each of the print's moves, where a set avoids the inner scan."
    keywords: ["contains", "set", "quadratic", "heights"]
before:
  src/lib.rs: |
    pub mod estimate;
    pub mod motion;
  src/motion.rs: |
    pub struct Move {
        pub length_mm: f64,
        pub filament_mm: f64,
        pub feed_mm_per_min: f64,
        pub z_microns: u32,
    }

    impl Move {
        pub fn is_travel(&self) -> bool {
            self.filament_mm == 0.0
        }
    }
  src/estimate.rs: |
    use crate::motion::Move;

    pub const GRAMS_PER_MM: f64 = 0.003;

    pub fn filament_grams(moves: &[Move]) -> f64 {
        moves.iter().map(|m| m.filament_mm * GRAMS_PER_MM).sum()
    }

    pub fn travel_mm(moves: &[Move]) -> f64 {
        moves.iter().filter(|m| m.is_travel()).map(|m| m.length_mm).sum()
    }
after:
  src/estimate.rs: |
    use crate::motion::Move;

    pub const GRAMS_PER_MM: f64 = 0.003;

    pub fn filament_grams(moves: &[Move]) -> f64 {
        moves.iter().map(|m| m.filament_mm * GRAMS_PER_MM).sum()
    }

    pub fn travel_mm(moves: &[Move]) -> f64 {
        moves.iter().filter(|m| m.is_travel()).map(|m| m.length_mm).sum()
    }

    /// Distinct heights in printing order. A spiral vase has a new one on almost every move.
    pub fn printed_heights(moves: &[Move]) -> Vec<u32> {
        let mut heights = Vec::new();
        for step in moves.iter().filter(|m| !m.is_travel()) {
            if !heights.contains(&step.z_microns) {
                heights.push(step.z_microns);
            }
        }
        heights
    }
