kind: seeded
language: rust
twin: rust-mixer-mix-down-ok
split: report
labelledBy: model
defects:
  - path: src/track.rs
    lines: [25, 25]
    rubric: correctness
    blocking: true
    summary: "The guard skips the tracks that are not muted, so only muted tracks reach the mix."
    keywords: ["muted", "inverted", "continue"]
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
    }

    pub fn longest(tracks: &[Track]) -> usize {
        tracks.iter().map(|t| t.samples.len()).max().unwrap_or(0)
    }

    pub fn mix_down(tracks: &[Track]) -> Vec<f32> {
        let mut bus = vec![0.0; longest(tracks)];
        for track in tracks {
            if !track.muted {
                continue;
            }
            for (slot, sample) in bus.iter_mut().zip(&track.samples) {
                *slot += sample * track.gain;
            }
        }
        bus
    }
