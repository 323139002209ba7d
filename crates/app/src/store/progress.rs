//! What a player's finished games add up to. Every list of games here is oldest first.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::{Grade, Technique};
use seabattle_engine::games::GameKind;

use super::{Date, Ending, Solo, Summary, daily};

/// A shorter run of wins is nothing to announce.
const NOTABLE_RUN: usize = 3;

/// What wins earn. They are things, so that none is taken for a level of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    PaperBoat,
    Bell,
    Compass,
    Spyglass,
    Anchor,
    Map,
    Chest,
}

/// Each prize, and the wins that earn it.
const PRIZES: [(Prize, usize); 7] = [
    (Prize::PaperBoat, 1),
    (Prize::Bell, 3),
    (Prize::Compass, 7),
    (Prize::Spyglass, 15),
    (Prize::Anchor, 30),
    (Prize::Map, 60),
    (Prize::Chest, 120),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prizes {
    pub latest: Option<Prize>,
    /// The next, and how many more wins it takes.
    pub next: Option<(Prize, usize)>,
}

/// The most notable thing that one game did for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// The first that was won in any way, hints included.
    FirstWin,
    Earned(Prize),
    FirstWinOver(Level),
    /// Fewer shots than ever before under these rules.
    FewestShots(usize),
    /// More wins in a row than ever before.
    LongestRun(usize),
}

impl Prizes {
    pub fn of(games: &[Summary]) -> Self {
        let wins = games.iter().filter(|game| is_earned_win(game)).count();
        let (earned, ahead) = PRIZES.split_at(PRIZES.partition_point(|&(_, needed)| needed <= wins));
        Self {
            latest: earned.last().map(|&(prize, _)| prize),
            next: ahead.first().map(|&(prize, needed)| (prize, needed - wins)),
        }
    }
}

impl Achievement {
    /// There is none for a game that is not among `games`, was not the player's own, or did nothing new.
    pub fn of(games: &[Summary], id: &str) -> Option<Self> {
        let place = games.iter().position(|game| game.id == id && game.seats.viewer().is_some())?;
        let (game, before, after) = (&games[place], &games[..place], &games[..=place]);
        let is_such_a_win = |it: &Summary| it.ending() == Ending::Won && it.kind.is_same_game(game.kind);
        if is_such_a_win(game) && !before.iter().any(is_such_a_win) {
            return Some(Self::FirstWin);
        }
        if let Some(prize) = Prizes::of(after).latest.filter(|&it| Prizes::of(before).latest != Some(it)) {
            return Some(Self::Earned(prize));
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
        (run >= NOTABLE_RUN && run > longest_run(before)).then_some(Self::LongestRun(run))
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

/// What the coach has set for the game that follows `games`: the technique that would have saved most in the last.
pub fn goal(games: &[Summary]) -> Option<Technique> {
    let is_judged =
        |game: &&Summary| game.seats.viewer().is_some() && game.shots_fired() >= Grade::LEAST_SHOTS;
    games.iter().filter(|game| game.kind.fleet_rules().is_some()).rfind(is_judged)?.grade.as_ref()?.goal()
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
