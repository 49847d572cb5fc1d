kind: seeded
language: rust
twin: rust-latency-jump-ok
labelledBy: model
defects:
  - path: src/stats.rs
    lines: [26, 27]
    rubric: correctness
    blocking: true
    summary: The loop runs to the last index and reads entries[i + 1], so it panics out of bounds on any non-empty input.
    keywords: [entries, i + 1, largest_jump]
before:
  src/stats.rs: |
    use crate::entry::Entry;

    pub fn median_millis(entries: &[Entry]) -> Option<u64> {
        let mut times: Vec<u64> = entries.iter().map(|e| e.millis).collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied()
    }

    pub fn distinct_routes(entries: &[Entry]) -> Vec<&str> {
        let mut routes = Vec::new();
        for entry in entries {
            if !routes.contains(&entry.route()) {
                routes.push(entry.route());
            }
        }
        routes
    }

    pub fn summary(entries: &[Entry]) -> String {
        format!("{} requests, {} routes", entries.len(), distinct_routes(entries).len())
    }
after:
  src/stats.rs: |
    use crate::entry::Entry;

    pub fn median_millis(entries: &[Entry]) -> Option<u64> {
        let mut times: Vec<u64> = entries.iter().map(|e| e.millis).collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied()
    }

    pub fn distinct_routes(entries: &[Entry]) -> Vec<&str> {
        let mut routes = Vec::new();
        for entry in entries {
            if !routes.contains(&entry.route()) {
                routes.push(entry.route());
            }
        }
        routes
    }

    pub fn summary(entries: &[Entry]) -> String {
        format!("{} requests, {} routes", entries.len(), distinct_routes(entries).len())
    }

    /// Largest rise in latency from one request to the next.
    pub fn largest_jump(entries: &[Entry]) -> u64 {
        let mut largest = 0;
        for i in 0..entries.len() {
            let rise = entries[i + 1].millis.saturating_sub(entries[i].millis);
            largest = largest.max(rise);
        }
        largest
    }
