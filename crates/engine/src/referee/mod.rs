//! One referee for every game. A game is its setup and its moves.

mod local_battle;
mod record;

pub(crate) use local_battle::LocalBattle;

use crate::error::{Error, Result};
pub use crate::game::Move;
use crate::game::{Outcome, Player, Position, Status};
use crate::games::{Game, GameKind, View};
use crate::grid::{Cell, Cells};
use crate::marks::{LineGame, MarksPosition};
use crate::sea_battle::{Battle, Fleet, Target};

/// Keeps the turns, answers the moves and refuses the illegal ones.
///
/// ```
/// use seabattle_engine::{Fleet, Outcome, Player, Referee, Status};
///
/// let fleet = Fleet::parse("A1-B1 D4", "6x6 2,1 apart salvo".parse()?)?;
/// let mut referee = Referee::sea_battle(&fleet, &fleet, Player::First)?;
/// assert_eq!(referee.play_salvo(&["A1".parse()?, "D4".parse()?])?, [Outcome::Hit, Outcome::Sunk]);
/// assert_eq!((referee.status(), referee.shots_due()), (Status::Turn(Player::Second), 1));
/// assert_eq!(Referee::load(&referee.save())?, referee);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee(Refereed);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Refereed {
    SeaBattle(Box<LocalBattle>),
    Marks(MarksPosition),
}

impl Referee {
    pub fn sea_battle(fleet0: &Fleet, fleet1: &Fleet, first: Player) -> Result<Self> {
        LocalBattle::new(Some(Target::Fleet(fleet0.clone())), Target::Fleet(fleet1.clone()), first)
            .map(Self::at_sea)
    }

    /// The first player fires at `fleet`, and a miss keeps the turn.
    pub fn solo(fleet: &Fleet) -> Result<Self> {
        LocalBattle::new(None, Target::Fleet(fleet.clone()), Player::First).map(Self::at_sea)
    }

    pub fn tic_tac_toe(first: Player) -> Self {
        Self::marks(LineGame::TicTacToe, first)
    }

    pub fn five_in_a_row(first: Player) -> Self {
        Self::marks(LineGame::FiveInARow, first)
    }

    pub fn marks(game: LineGame, first: Player) -> Self {
        Self(Refereed::Marks(MarksPosition::new(game, first)))
    }

    /// Starts any game, from what [`Referee::targets`] gives: two for a battle, one for a solo game, or none.
    pub fn new(kind: GameKind, targets: &[Target], first: Player) -> Result<Self> {
        let suits = |target: &Target| kind.fleet_rules() == Some(target.rules());
        let battle = match (kind, targets, first) {
            (GameKind::Marks(game), [], _) => return Ok(Self::marks(game, first)),
            (_, [target], Player::First) if suits(target) => LocalBattle::new(None, target.clone(), first),
            (_, [own, other], _) if suits(own) => LocalBattle::new(Some(own.clone()), other.clone(), first),
            _ => Err(Error::BadInput("the fleets do not suit the game".into())),
        };
        battle.map(Self::at_sea)
    }

    /// The shots of a battle that was refereed elsewhere, with whichever of its fleets were shown.
    pub fn of_battle(battle: &Battle, [own, other]: [Option<Fleet>; 2]) -> Result<Self> {
        let targets =
            [Target::of(own, battle.chart(Player::Second)), Target::of(other, battle.chart(Player::First))];
        let mut referee = Self::new(battle.kind(), &targets, battle.history().first())?;
        referee.replay(battle.history().moves().iter().map(|shot| shot.cell))?;
        if referee.moves() == battle.history().moves() { Ok(referee) } else { Err(Error::ImpossibleBoard) }
    }

    pub fn kind(&self) -> GameKind {
        self.game().kind()
    }

    /// The fleet of `owner`, hidden ships included, if they have one in this game.
    pub fn fleet(&self, owner: Player) -> Option<&Fleet> {
        self.battle()?.fleet(owner)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        Player::BOTH.into_iter().filter_map(|owner| self.battle()?.target(owner))
    }

    fn at_sea(battle: LocalBattle) -> Self {
        Self(Refereed::SeaBattle(Box::new(battle)))
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// The cells not yet played by the player whose turn it is; none once the game is over.
    pub fn legal_moves(&self) -> Cells {
        self.game().turn().map_or(Cells::NONE, |player| self.game().unplayed(player))
    }

    /// How many cells the turn in hand takes: one unless it is a salvo, and none once the game is over.
    pub fn shots_due(&self) -> usize {
        self.game().moves_due()
    }

    /// Plays for the player whose turn it is, where one cell is due.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome> {
        Ok(self.play_salvo(&[cell])?[0])
    }

    /// Plays all the cells that are due, and answers them in order.
    pub fn play_salvo(&mut self, cells: &[Cell]) -> Result<Vec<Outcome>> {
        let player = self.game().check(cells)?;
        match &mut self.0 {
            Refereed::SeaBattle(battle) => battle.fire(player, cells),
            Refereed::Marks(game) => game.mark(player, cells[0]),
        }
        let moves = self.moves();
        Ok(moves[moves.len() - cells.len()..].iter().map(|played| played.outcome).collect())
    }

    pub fn resign(&mut self, player: Player) -> Result<()> {
        self.game().turn()?;
        let game: &mut dyn Position = match &mut self.0 {
            Refereed::SeaBattle(local) => &mut local.battle,
            Refereed::Marks(game) => game,
        };
        game.history_mut().resign(player);
        Ok(())
    }

    /// Takes back the last move. A whole salvo counts as one, and so does a resignation.
    pub fn undo(&mut self) -> Result<()> {
        let taken_back = usize::from(self.resigned().is_none());
        *self = self.after(self.moves().len().checked_sub(taken_back).ok_or(Error::NothingToUndo)?);
        Ok(())
    }

    /// Both players' moves, in order.
    pub fn moves(&self) -> &[Move] {
        self.game().history().moves()
    }

    pub fn view(&self, player: Player) -> View {
        self.game().view(player)
    }

    /// The moves, grouped as they were played. A single move is a salvo of one.
    pub fn salvos(&self) -> impl Iterator<Item = &[Move]> {
        self.game().history().salvos()
    }

    /// Plays a list of moves, each salvo taking as many as are due. A refusal leaves the earlier ones played.
    pub fn replay(&mut self, cells: impl IntoIterator<Item = Cell>) -> Result<()> {
        let mut cells = cells.into_iter();
        while let Some(first) = cells.next() {
            let mut salvo = vec![first];
            salvo.extend(cells.by_ref().take(self.shots_due().saturating_sub(1)));
            self.play_salvo(&salvo)?;
        }
        Ok(())
    }

    /// The game as it stood after its first `count` moves, less any salvo that they leave unfinished.
    pub fn after(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        match &mut earlier.0 {
            Refereed::SeaBattle(local) => local.battle = local.battle.after(count),
            Refereed::Marks(game) => *game = game.after(count),
        }
        earlier
    }

    /// Who opened the game.
    pub fn first(&self) -> Player {
        self.game().history().first()
    }

    pub fn resigned(&self) -> Option<Player> {
        self.game().history().resigned()
    }

    /// The whole of a sea battle, hidden ships included.
    pub fn battle(&self) -> Option<&LocalBattle> {
        match &self.0 {
            Refereed::SeaBattle(battle) => Some(battle),
            Refereed::Marks(_) => None,
        }
    }

    /// The public side of the game.
    pub fn game(&self) -> &dyn Game {
        match &self.0 {
            Refereed::SeaBattle(battle) => battle.public(),
            Refereed::Marks(game) => game,
        }
    }
}
