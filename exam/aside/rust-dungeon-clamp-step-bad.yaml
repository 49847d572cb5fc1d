kind: seeded
language: rust
twin: rust-dungeon-clamp-step-ok
split: report
labelledBy: model
defects:
  - path: src/level.rs
    lines: [27, 27]
    rubric: correctness
    blocking: true
    summary: "The y coordinate is clamped to the map's width, a pasted line with one name not updated."
    keywords: ["width", "height", "y"]
before:
  src/lib.rs: |
    pub mod level;
  src/level.rs: |
    pub struct Creature {
        pub x: i32,
        pub y: i32,
        pub health: u32,
        pub armour: u32,
    }

    pub struct Level {
        pub width: i32,
        pub height: i32,
        pub monsters: Vec<Creature>,
    }

    impl Creature {
        pub fn is_dead(&self) -> bool {
            self.health == 0
        }
    }

    impl Level {
        pub fn monster_at(&self, x: i32, y: i32) -> Option<&Creature> {
            self.monsters.iter().find(|m| m.x == x && m.y == y && !m.is_dead())
        }

        pub fn step(&self, hero: &mut Creature, dx: i32, dy: i32) {
            let (x, y) = (hero.x + dx, hero.y + dy);
            if self.monster_at(x, y).is_none() {
                hero.x = x;
                hero.y = y;
            }
        }
    }
after:
  src/level.rs: |
    pub struct Creature {
        pub x: i32,
        pub y: i32,
        pub health: u32,
        pub armour: u32,
    }

    pub struct Level {
        pub width: i32,
        pub height: i32,
        pub monsters: Vec<Creature>,
    }

    impl Creature {
        pub fn is_dead(&self) -> bool {
            self.health == 0
        }
    }

    impl Level {
        pub fn monster_at(&self, x: i32, y: i32) -> Option<&Creature> {
            self.monsters.iter().find(|m| m.x == x && m.y == y && !m.is_dead())
        }

        pub fn step(&self, hero: &mut Creature, dx: i32, dy: i32) {
            let x = (hero.x + dx).clamp(0, self.width - 1);
            let y = (hero.y + dy).clamp(0, self.width - 1);
            if self.monster_at(x, y).is_none() {
                hero.x = x;
                hero.y = y;
            }
        }
    }
