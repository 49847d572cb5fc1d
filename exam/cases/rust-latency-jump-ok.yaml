kind: clean
language: rust
twin: rust-latency-jump-bad
labelledBy: model
defects: []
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
        for pair in entries.windows(2) {
            let rise = pair[1].millis.saturating_sub(pair[0].millis);
            largest = largest.max(rise);
        }
        largest
    }
