kind: clean
language: rust
twin: rust-gcode-print-time-bad
split: report
labelledBy: model
defects: []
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

    pub fn print_seconds(moves: &[Move]) -> f64 {
        let mut seconds = 0.0;
        for step in moves.iter().filter(|m| m.feed_mm_per_min > 0.0) {
            seconds += step.length_mm / step.feed_mm_per_min * 60.0;
        }
        seconds
    }
