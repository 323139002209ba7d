//! What one sea looks like, with no word of how it is drawn.

use seabattle_engine::ai::Odds;
use seabattle_engine::coach::best_cells;
use seabattle_engine::game::{Player, Position};
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Battle, Chart, Fleet, Rules, Ship};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeaScene {
    /// They give the board its size.
    pub rules: Rules,
    /// Whether ships may lie where none is shown.
    pub hidden: bool,
    /// Ships afloat that their owner sees.
    pub ships: Vec<Ship>,
    /// Ships afloat that are shown only because the game is over.
    pub revealed: Vec<Ship>,
    pub sunk: Vec<Ship>,
    pub hits: Cells,
    pub misses: Cells,
    /// Water that is deduced, and was never fired at.
    pub water: Cells,
    pub last: Option<Cell>,
    /// The other side's latest shots, which are in red pen.
    pub fresh: Cells,
    /// Pencil marks.
    pub suspected: Cells,
    /// Shots that are about to fall.
    pub aimed: Cells,
    pub heat: Option<Heat>,
    /// What a hint or an exercise points out.
    pub ringed: Cells,
    /// Where a clue says to look.
    pub clue: Cells,
    /// The cell that the sights are on.
    pub aim: Option<Cell>,
    /// Water that the ship in hand must keep out of.
    pub forbidden: Cells,
    pub ghost: Option<Ghost>,
    pub selected: Option<Ship>,
    pub in_the_way: Option<Ship>,
}

/// A ship that is about to be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub ship: Ship,
    pub legal: bool,
}

/// A chance for each cell, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat {
    pub chances: Vec<f64>,
    pub best: Cells,
}

impl Heat {
    /// For a turn of `shots` shots.
    pub fn of(odds: &Odds, shots: usize) -> Self {
        Self { chances: Cells::SEA.iter().map(|cell| odds.at(cell)).collect(), best: best_cells(odds, shots) }
    }

    pub fn at(&self, cell: Cell) -> f64 {
        self.chances[cell.index()]
    }
}

/// How much of a fleet a viewer may see.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Own,
    Hidden,
    Revealed,
}

impl SeaScene {
    pub fn of_chart(chart: &Chart) -> Self {
        Self {
            rules: chart.rules(),
            hidden: true,
            sunk: chart.sunk().to_vec(),
            hits: chart.hits(),
            misses: chart.misses(),
            water: chart.deduced_water(),
            ..Self::default()
        }
    }

    pub fn of_fleet(fleet: &Fleet) -> Self {
        Self { rules: fleet.rules(), ships: fleet.ships().to_vec(), ..Self::default() }
    }

    /// The sea of `owner` as all know it, and `fleet` on it if that may be seen: as their own, or else revealed.
    pub fn of_sea(battle: &Battle, owner: Player, fleet: Option<&Fleet>, is_own: bool) -> Self {
        let mut scene = Self::of_chart(battle.chart(owner.other()));
        scene.last = battle.history().moves().iter().rfind(|shot| shot.player != owner).map(|shot| shot.cell);
        let ships = fleet.into_iter().flat_map(|fleet| fleet.ships());
        let afloat = ships.copied().filter(|ship| !scene.sunk.contains(ship)).collect();
        if is_own {
            (scene.ships, scene.hidden) = (afloat, false);
        } else {
            scene.revealed = afloat;
        }
        scene
    }

    /// The same, of a game whose fleets are all at hand.
    pub fn of_battle(referee: &Referee, owner: Player, sight: Sight) -> Self {
        let Some(battle) = referee.battle() else { return Self::default() };
        let fleet = battle.fleet(owner).filter(|_| sight != Sight::Hidden);
        Self::of_sea(battle.public(), owner, fleet, sight == Sight::Own)
    }

    /// The row near the middle where a stamp three rows high hides least of the ships that are revealed.
    pub fn clearest_row(&self) -> i32 {
        let size = self.rules.size() as i32;
        let decks: Cells = self.revealed.iter().copied().collect();
        let hidden_at = |row: i32| decks.iter().filter(|deck| (deck.row() - row).abs() <= 1).count();
        (1..size - 1).min_by_key(|&row| (hidden_at(row), (2 * row + 1 - size).abs())).unwrap_or_default()
    }

    /// The cells that bear no mark.
    pub fn open(&self) -> Cells {
        self.rules.cells() - (self.misses | self.hits | self.water | self.sunk.iter().copied().collect())
    }
}
