kind: seeded
language: rust
twin: rust-mixer-audible-ok
split: report
labelledBy: model
defects:
  - path: src/track.rs
    lines: [18, 26]
    rubric: simplicity
    blocking: false
    summary: "The nested branches only return the value of one boolean expression."
    keywords: ["if", "else", "boolean", "true"]
before:
  src/lib.rs: |
    pub mod track;
  src/track.rs: |
    pub struct Track {
        pub name: String,
        pub samples: Vec<f32>,
        pub gain: f32,
        pub muted: bool,
    }

    impl Track {
        pub fn peak(&self) -> f32 {
            self.samples.iter().fold(0.0, |top, s| s.abs().max(top))
        }

        pub fn seconds(&self, rate: u32) -> f32 {
            self.samples.len() as f32 / rate as f32
        }
    }

    pub fn longest(tracks: &[Track]) -> usize {
        tracks.iter().map(|t| t.samples.len()).max().unwrap_or(0)
    }
after:
  src/track.rs: |
    pub struct Track {
        pub name: String,
        pub samples: Vec<f32>,
        pub gain: f32,
        pub muted: bool,
    }

    impl Track {
        pub fn peak(&self) -> f32 {
            self.samples.iter().fold(0.0, |top, s| s.abs().max(top))
        }

        pub fn seconds(&self, rate: u32) -> f32 {
            self.samples.len() as f32 / rate as f32
        }

        pub fn is_audible(&self) -> bool {
            if self.muted == false {
                if self.gain > 0.0 {
                    true
                } else {
                    false
                }
            } else {
                false
            }
        }
    }

    pub fn longest(tracks: &[Track]) -> usize {
        tracks.iter().map(|t| t.samples.len()).max().unwrap_or(0)
    }
