//! What a player's finished games add up to. Every list of games here is oldest first.

use seabattle_engine::ai::Level;
use seabattle_engine::games::GameKind;

use super::{Date, Ending, Solo, Summary, daily};

/// A shorter run of wins is nothing to announce.
const NOTABLE_RUN: usize = 3;

/// The player's rank, which grows with wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Recruit,
    Sailor,
    Gunner,
    Boatswain,
    Navigator,
    Lieutenant,
    Commodore,
    SeaWolf,
}

/// Each rank, and the wins that earn it.
const LADDER: [(Rank, usize); 8] = [
    (Rank::Recruit, 0),
    (Rank::Sailor, 1),
    (Rank::Gunner, 3),
    (Rank::Boatswain, 7),
    (Rank::Navigator, 15),
    (Rank::Lieutenant, 30),
    (Rank::Commodore, 60),
    (Rank::SeaWolf, 120),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankProgress {
    pub rank: Rank,
    /// The next rank, and how many more wins it takes.
    pub next: Option<(Rank, usize)>,
}

/// The most notable thing that one game did for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    Promoted(Rank),
    FirstWinOver(Level),
    /// Fewer shots than ever before under these rules.
    FewestShots(usize),
    /// More wins in a row than ever before.
    LongestRun(usize),
    /// Nothing new: this is where the player stands.
    Stands(RankProgress),
}

impl RankProgress {
    pub fn of(games: &[Summary]) -> Self {
        let wins = games.iter().filter(|game| is_earned_win(game)).count();
        let earned = LADDER.iter().take_while(|&&(_, needed)| needed <= wins).count();
        let (rank, _) = LADDER[earned - 1];
        Self { rank, next: LADDER.get(earned).map(|&(next, needed)| (next, needed - wins)) }
    }
}

impl Achievement {
    /// There is none for a game that is not among `games`, or was not the player's own.
    pub fn of(games: &[Summary], id: &str) -> Option<Self> {
        let place = games.iter().position(|game| game.id == id && game.seats.viewer().is_some())?;
        let (game, before, after) = (&games[place], &games[..place], &games[..=place]);
        let standing = RankProgress::of(after);
        if standing.rank != RankProgress::of(before).rank {
            return Some(Self::Promoted(standing.rank));
        }
        let did_the_same = |earlier: &Summary| {
            is_earned_win(earlier) && earlier.level() == game.level() && earlier.kind.is_same_game(game.kind)
        };
        if let Some(level) = game.level().filter(|_| is_earned_win(game) && !before.iter().any(did_the_same))
        {
            return Some(Self::FirstWinOver(level));
        }
        if let (Some(earlier), Some(now)) = (fewest_shots(before, game.kind), fewest_shots(after, game.kind))
            && now < earlier
        {
            return Some(Self::FewestShots(now));
        }
        let run = longest_run(after);
        let is_new_run = run >= NOTABLE_RUN && run > longest_run(before);
        Some(if is_new_run { Self::LongestRun(run) } else { Self::Stands(standing) })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub played: usize,
}

pub fn wins(games: &[Summary], level: Level) -> Tally {
    let played = || games.iter().filter(|game| game.level() == Some(level));
    Tally { won: played().filter(|game| is_earned_win(game)).count(), played: played().count() }
}

/// The fewest shots that sank a whole fleet, without hints.
pub fn fewest_shots(games: &[Summary], kind: GameKind) -> Option<usize> {
    games.iter().filter(|game| game.kind == kind && !game.hinted).filter_map(Summary::shots_to_win).min()
}

/// The most wins in a row over an opponent who fires back.
pub fn longest_run(games: &[Summary]) -> usize {
    let (mut run, mut longest) = (0, 0);
    for game in games.iter().filter(|game| game.seats.solo().is_none()) {
        match game.ending() {
            Ending::Won => run += 1,
            Ending::Lost => run = 0,
            Ending::Drawn | Ending::Unfinished | Ending::Others => {}
        }
        longest = longest.max(run);
    }
    longest
}

/// The try at a date's fleet.
pub fn daily(games: &[Summary], date: Date) -> Option<&Summary> {
    games.iter().find(|game| game.seats.date() == Some(date))
}

/// How many days running the daily fleet was sunk on its own day. Giving up ends a streak.
pub fn streak(games: &[Summary], today: Date) -> usize {
    let won_on = |game: &Summary| match game.seats.solo() {
        Some(Solo::Daily { date, late: false, .. }) if game.ending() == Ending::Won => Some(*date),
        _ => None,
    };
    if daily(games, today).is_some_and(|game| game.ending() != Ending::Won) {
        return 0;
    }
    daily::streak(&games.iter().filter_map(won_on).collect::<Vec<_>>(), today)
}

fn is_earned_win(game: &Summary) -> bool {
    let is_helped_challenge = game.was_replayed() || (game.hinted && game.seats.solo().is_some());
    game.ending() == Ending::Won && !is_helped_challenge && game.undos == 0
}
