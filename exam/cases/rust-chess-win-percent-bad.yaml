kind: seeded
language: rust
twin: rust-chess-win-percent-ok
split: report
labelledBy: model
defects:
  - path: src/standings.rs
    lines: [16, 16]
    rubric: correctness
    blocking: true
    summary: "wins / games is integer division done before multiplying, so every record short of perfect gives 0 percent."
    keywords: ["integer", "division", "wins", "games"]
before:
  src/lib.rs: |
    pub mod rating;
    pub mod standings;
  src/rating.rs: |
    pub struct Player {
        pub name: String,
        pub rating: f64,
        pub wins: u32,
        pub games: u32,
    }

    pub fn expected_score(player: &Player, opponent: &Player) -> f64 {
        let gap = (opponent.rating - player.rating).clamp(-400.0, 400.0);
        let odds = 10f64.powf(gap / 400.0);
        1.0 / (1.0 + odds)
    }

    pub fn record_win(winner: &mut Player, loser: &mut Player) {
        let change = 20.0 * (1.0 - expected_score(winner, loser));
        winner.rating += change;
        loser.rating -= change;
        winner.wins += 1;
        winner.games += 1;
        loser.games += 1;
    }
  src/standings.rs: |
    use crate::rating::{self, Player};

    pub fn table(players: &mut [Player]) -> Vec<String> {
        players.sort_by(|a, b| b.wins.cmp(&a.wins));
        players.iter().map(|p| format!("{} {}/{}", p.name, p.wins, p.games)).collect()
    }

    pub fn white_wins(white: &mut Player, black: &mut Player) {
        rating::record_win(white, black);
    }
after:
  src/standings.rs: |
    use crate::rating::{self, Player};

    pub fn table(players: &mut [Player]) -> Vec<String> {
        players.sort_by(|a, b| b.wins.cmp(&a.wins));
        players.iter().map(|p| format!("{} {}/{}", p.name, p.wins, p.games)).collect()
    }

    pub fn white_wins(white: &mut Player, black: &mut Player) {
        rating::record_win(white, black);
    }

    pub fn win_percent(player: &Player) -> u32 {
        if player.games == 0 {
            return 0;
        }
        player.wins / player.games * 100
    }
