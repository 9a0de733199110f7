//! The rules once more, as plainly as they can be put: from the rows alone, with a fresh search on
//! every turn.

use geo_vermonter_rules::maze::{Action, Cell, Ending, Setup};

use crate::players::chart::{Chart, FAR, around, spread};

pub struct Referee<'a> {
    setup: &'a Setup,
    homes: Vec<Chart<u32>>,
    pub player: Cell,
    pub monsters: Vec<Cell>,
}

impl<'a> Referee<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let (player, monsters) = (find(setup, b'@')[0], find(setup, b'M'));
        let homes = monsters.iter().map(|&home| monster_steps(setup, home)).collect();
        Self { setup, homes, player, monsters }
    }

    pub fn turn(&mut self, action: Action) -> Option<Ending> {
        if let Action::Step(direction) = action {
            self.player = self.player.step(direction);
        }
        let tile = symbol(self.setup, self.player);
        assert_ne!(tile, b'#');
        if tile == b'E' {
            return Some(Ending::Escaped);
        }
        if !self.monsters.contains(&self.player) {
            let to_player = monster_steps(self.setup, self.player);
            for (monster, to_home) in self.monsters.iter_mut().zip(&self.homes) {
                let in_range = !self.setup.options().unwrap().easy() || to_player[*monster] <= 12;
                let steps = if tile != b'+' && in_range { &to_player } else { to_home };
                let nearer = |&next: &Cell| steps[next] + 1 == steps[*monster];
                *monster = around(*monster).into_iter().find(nearer).unwrap_or(*monster);
            }
        }
        self.monsters.contains(&self.player).then_some(Ending::Caught)
    }

    pub fn nearest_monster(&self) -> Option<u32> {
        let steps = monster_steps(self.setup, self.player);
        self.monsters.iter().map(|&monster| steps[monster]).min().filter(|&steps| steps < FAR)
    }
}

pub fn symbol(setup: &Setup, cell: Cell) -> u8 {
    setup.rows()[cell.y as usize].as_bytes()[cell.x as usize]
}

pub fn find(setup: &Setup, wanted: u8) -> Vec<Cell> {
    let size = setup.rows().len() as i32;
    let cells = (0..size * size).map(|at| Cell::new(at % size, at / size));
    cells.filter(|&cell| symbol(setup, cell) == wanted).collect()
}

pub fn monster_steps(setup: &Setup, to: Cell) -> Chart<u32> {
    spread(setup.rows().len() as i32, to, FAR, |cell| b".@M".contains(&symbol(setup, cell)))
}
