//! The protocol's commands, one line at a time.

use seabattle::{Ai, Board, Cell, Habits, Level, Marks, Player, View};
use seabattle_engine::ai::five_in_a_row::{ADMIRALS_NODES, best_within};
use seabattle_engine::chance::dice;
use seabattle_engine::marks::LineGame;

const OWN: Player = Player::First;
/// The admiral's allowance is taken to last this many milliseconds. Less time cuts it in proportion.
const ADMIRALS_TIME: u64 = 300;
/// A move takes no more than this share of the match's remaining time.
const MOVES_AHEAD: u64 = 20;

pub struct Brain {
    seed: String,
    marks: Marks,
    /// The marks so far, between `BOARD` and `DONE`.
    listing: Option<Result<Marks, String>>,
    turn_time: u64,
    time_left: u64,
    nodes: Option<u32>,
}

impl Brain {
    pub fn new(seed: String) -> Self {
        let marks = Marks::new(LineGame::FiveInARow);
        Self { seed, marks, listing: None, turn_time: u64::MAX, time_left: u64::MAX, nodes: None }
    }

    /// The answer, if the line calls for one. A refusal leaves the board as it was.
    pub fn hear(&mut self, line: &str) -> Result<Option<String>, String> {
        let line = line.trim().to_ascii_uppercase();
        if let Some(listing) = self.listing.take() {
            if line == "DONE" {
                return self.reply(listing?).map(Some);
            }
            self.listing = Some(listing.and_then(|marks| listed(marks, &line)));
            return Ok(None);
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let empty = Marks::new(LineGame::FiveInARow);
        Ok(Some(match (command, rest.trim()) {
            ("START", "15") | ("RECTSTART", "15,15") | ("RESTART", _) => self.set(empty),
            ("START" | "RECTSTART", _) => return Err("the board must be 15 by 15".into()),
            ("BEGIN", _) => self.reply(self.marks)?,
            ("TURN", place) => self.reply(marked(self.marks, OWN.other(), place)?)?,
            ("TAKEBACK", place) => self.set(without(self.marks, cell_at(place)?)),
            ("ABOUT", _) => format!("name=\"Sea Battle\", version=\"{}\"", env!("CARGO_PKG_VERSION")),
            ("BOARD", _) => {
                self.listing = Some(Ok(empty));
                return Ok(None);
            }
            ("INFO", setting) => {
                self.note(setting);
                return Ok(None);
            }
            ("", _) => return Ok(None),
            _ => format!("UNKNOWN {command}"),
        }))
    }

    fn set(&mut self, marks: Marks) -> String {
        self.marks = marks;
        "OK".into()
    }

    /// The protocol has a brain pass over the settings that it does not know.
    fn note(&mut self, setting: &str) {
        let Some((key, value)) = setting.split_once(char::is_whitespace) else { return };
        match (key, value.trim().parse::<u64>()) {
            ("TIMEOUT_TURN", Ok(time)) => self.turn_time = time,
            ("TIME_LEFT", Ok(time)) => self.time_left = time,
            ("MAX_NODE", Ok(nodes)) => self.nodes = (nodes > 0).then(|| nodes.try_into().unwrap_or(u32::MAX)),
            _ => {}
        }
    }

    fn reply(&mut self, marks: Marks) -> Result<String, String> {
        let time = self.turn_time.min(self.time_left / MOVES_AHEAD);
        let hurried =
            (time < ADMIRALS_TIME).then(|| (u64::from(ADMIRALS_NODES) * time / ADMIRALS_TIME) as u32);
        let cell = match self.nodes.into_iter().chain(hurried).min() {
            Some(nodes) => best_within(nodes, marks, OWN, &mut dice(&[&self.seed, &marks.to_string()]))
                .ok_or("the game is over, or no game reaches this board")?,
            None => Ai::new(Level::Admiral, &self.seed, &Habits::default())
                .choose_move(&View { player: OWN, board: Board::Marks(marks) })
                .map_err(|refusal| refusal.to_string())?,
        };
        self.marks = marks.with(OWN, cell);
        Ok(format!("{},{}", cell.column(), cell.row()))
    }
}

fn cell_at(place: &str) -> Result<Cell, String> {
    let read = |(column, row): (&str, &str)| Cell::at(column.trim().parse().ok()?, row.trim().parse().ok()?);
    place.split_once(',').and_then(read).ok_or_else(|| format!("\"{place}\" is not a place on the board"))
}

fn marked(marks: Marks, player: Player, place: &str) -> Result<Marks, String> {
    let cell = cell_at(place)?;
    marks.empty().contains(cell).then(|| marks.with(player, cell)).ok_or_else(|| format!("{place} is taken"))
}

fn listed(marks: Marks, line: &str) -> Result<Marks, String> {
    match line.rsplit_once(',').map(|(place, owner)| (place, owner.trim())) {
        Some((place, "1")) => marked(marks, OWN, place),
        Some((place, "2")) => marked(marks, OWN.other(), place),
        _ if line.is_empty() => Ok(marks),
        _ => Err(format!("\"{line}\" is not a place and then 1 or 2")),
    }
}

fn without(marks: Marks, gone: Cell) -> Marks {
    let all =
        Player::BOTH.into_iter().flat_map(|player| marks.of(player).iter().map(move |cell| (player, cell)));
    all.filter(|&(_, cell)| cell != gone)
        .fold(Marks::new(marks.game()), |marks, (player, cell)| marks.with(player, cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(lines: &str) -> Vec<String> {
        let mut brain = Brain::new(String::new());
        let answer = |line| brain.hear(line).unwrap_or_else(|cause| Some(format!("ERROR {cause}")));
        lines.split(';').filter_map(answer).collect()
    }

    const FOUR: &str = "START 15;INFO max_node 500;BOARD;0,0,2;9,9,1;1,0,2;9,5,1;2,0,2;5,9,1;3,0,2\r;done";

    #[test]
    fn it_blocks_a_four_and_takes_moves_back() {
        assert_eq!(
            answers(&format!("{FOUR};TAKEBACK 4,0;TAKEBACK 3,0;TURN 4,0")),
            ["OK", "4,0", "OK", "OK", "3,0"]
        );
    }

    #[test]
    fn it_names_what_is_wrong_and_goes_on() {
        assert_eq!(
            answers(&format!("START 20;SING;{FOUR};TURN 4,0;TURN 15,2;BOARD;1,1;DONE;RESTART")),
            [
                "ERROR the board must be 15 by 15",
                "UNKNOWN SING",
                "OK",
                "4,0",
                "ERROR 4,0 is taken",
                "ERROR \"15,2\" is not a place on the board",
                "ERROR \"1\" is not a place on the board",
                "OK"
            ]
        );
    }
}
