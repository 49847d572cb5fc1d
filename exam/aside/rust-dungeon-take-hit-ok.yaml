kind: clean
language: rust
twin: rust-dungeon-take-hit-bad
split: report
labelledBy: model
defects: []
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

        /// Returns whether the blow was fatal.
        pub fn take_hit(&mut self, strength: u32) -> bool {
            let damage = strength.saturating_sub(self.armour);
            self.health = self.health.saturating_sub(damage);
            self.is_dead()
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
