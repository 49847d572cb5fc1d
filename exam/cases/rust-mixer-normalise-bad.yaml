kind: seeded
language: rust
twin: rust-mixer-normalise-ok
split: report
labelledBy: model
defects:
  - path: src/track.rs
    lines: [20, 20]
    rubric: efficiency
    blocking: false
    summary: "peak scans the whole track again for every sample although its result never changes."
    keywords: ["peak", "loop", "every sample"]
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

        pub fn normalised(&self) -> Vec<f32> {
            let mut out = Vec::with_capacity(self.samples.len());
            for sample in &self.samples {
                let loudest = self.peak().max(f32::EPSILON);
                out.push(sample / loudest);
            }
            out
        }
    }

    pub fn longest(tracks: &[Track]) -> usize {
        tracks.iter().map(|t| t.samples.len()).max().unwrap_or(0)
    }
