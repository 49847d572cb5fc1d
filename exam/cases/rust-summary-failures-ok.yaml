kind: clean
language: rust
trap: preexisting-loop
labelledBy: model
defects: []
before:
  src/entry.rs: |
    #[derive(Debug, Clone)]
    pub struct Entry {
        pub path: String,
        pub status: u16,
        pub millis: u64,
    }

    impl Entry {
        pub fn parse(line: &str) -> Option<Entry> {
            let mut parts = line.split_whitespace();
            let path = parts.next()?.to_string();
            let status = parts.next()?.parse().ok()?;
            let millis = parts.next()?.parse().ok()?;
            Some(Entry { path, status, millis })
        }

        pub fn route(&self) -> &str {
            let path = self.path.split('?').next().unwrap_or("");
            path.trim_end_matches('/')
        }
    }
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

    pub fn failure_count(entries: &[Entry]) -> usize {
        entries.iter().filter(|e| e.status >= 400).count()
    }

    pub fn summary(entries: &[Entry]) -> String {
        format!("{} requests, {} routes", entries.len(), distinct_routes(entries).len())
    }
