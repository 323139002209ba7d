//! What is said of past games, and of what they add up to.

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Rules;

use super::{Words, chart, coach, common};
use crate::store::progress::{Achievement, Prize, Prizes, Tally};
use crate::store::{Ending, ForfeitCause, Seat, Solo, Summary, daily};
use crate::table::record::{CostliestHabit, RecordTable, ShipMap, Trend};

/// Stands where there is no figure yet.
const NOTHING: &str = "—";

pub fn games(words: &Words, count: usize) -> String {
    say!(words, "record.games", count)
}

pub fn empty(words: &Words, all_read: bool) -> String {
    if all_read { say!(words, "record.empty") } else { say!(words, "record.unread") }
}

pub fn opponent(words: &Words, game: &Summary) -> String {
    let seat = |player: Player| match game.seats.of(player) {
        Seat::Local(name) | Seat::Remote(name) if !name.is_empty() => common::name(name),
        Seat::Remote(_) if game.seats.viewer().is_some() => say!(words, "record.friend"),
        Seat::Local(_) | Seat::Remote(_) => say!(words, "record.player", number = player.index() + 1),
        Seat::Computer(level) => common::level(words, *level),
        Seat::Nobody(Solo::Daily { .. }) => say!(words, "record.daily"),
        Seat::Nobody(Solo::Challenge(challenge)) if challenge.sender.is_empty() => {
            say!(words, "record.challenge")
        }
        Seat::Nobody(Solo::Challenge(challenge)) => {
            say!(words, "record.challenge-from", name = common::name(&challenge.sender))
        }
    };
    game.seats.viewer().map_or_else(|| Player::BOTH.map(seat).join(" – "), |viewer| seat(viewer.other()))
}

/// How a game ended, in a word or two.
pub fn outcome(words: &Words, game: &Summary) -> String {
    let solo = game.seats.solo().is_some();
    match game.ending() {
        Ending::Drawn => say!(words, "record.drawn"),
        Ending::Others if game.winner == Some(Player::First) => "1 : 0".into(),
        Ending::Others => "0 : 1".into(),
        Ending::Unfinished => say!(words, "record.unfinished"),
        Ending::Won if solo => say!(words, "record.solved", shots = common::shots(words, game.shots_fired())),
        Ending::Won => say!(words, "record.won"),
        Ending::Lost if game.resigned && game.forfeit.is_none() => say!(words, "record.gave-up"),
        Ending::Lost => say!(words, "record.lost"),
    }
}

pub fn details(words: &Words, game: &Summary, day: String) -> String {
    let mut parts = vec![day];
    parts.extend(game.seats.has_remote().then(|| say!(words, "record.online")));
    parts.extend(early_end(words, game));
    let is_solved = game.seats.solo().is_some() && game.ending() == Ending::Won;
    parts.extend(
        game.kind.fleet_rules().filter(|_| !is_solved).map(|_| common::shots(words, game.shots_fired())),
    );
    parts.extend(match game.seats.solo() {
        Some(Solo::Daily { admiral: daily::PAR_UNKNOWN, .. }) => None,
        Some(Solo::Daily { admiral, .. }) => Some(say!(words, "record.par", shots = admiral)),
        Some(Solo::Challenge(challenge)) => challenge.par.map(|shots| say!(words, "record.to-beat", shots)),
        None => None,
    });
    let level = game.fair_grade().and_then(|grade| grade.level);
    parts.extend(level.map(|level| say!(words, "record.shot-like", level = coach::like(words, level))));
    parts.extend((game.kind != GameKind::SeaBattle(Rules::default())).then(|| kind(words, game.kind)));
    parts.extend(game.hinted.then(|| say!(words, "record.hinted")));
    parts.extend((game.undos > 0).then(|| say!(words, "record.undone")));
    parts.extend(game.was_replayed().then(|| say!(words, "record.replayed")));
    let late = matches!(game.seats.solo(), Some(Solo::Daily { late: true, .. }));
    parts.extend(late.then(|| say!(words, "record.late")));
    parts.join(" · ")
}

/// Why the player's game against a friend stopped before a fleet was sunk, or did not count as played.
fn early_end(words: &Words, game: &Summary) -> Option<String> {
    let viewer = game.seats.viewer()?;
    let Some(forfeit) = game.forfeit else {
        return (game.resigned && game.winner == Some(viewer)).then(|| say!(words, "record.friend-gave-up"));
    };
    Some(match (forfeit.cause, forfeit.by == viewer) {
        (ForfeitCause::Left, true) => say!(words, "record.you-left"),
        (ForfeitCause::Left, false) => say!(words, "record.friend-left"),
        (ForfeitCause::Late, true) => say!(words, "record.you-were-late"),
        (ForfeitCause::Late, false) => say!(words, "record.friend-was-late"),
        (_, true) => say!(words, "record.you-failed-check"),
        (ForfeitCause::Cheated, false) => say!(words, "record.friend-cheated"),
        (ForfeitCause::Withheld, false) => say!(words, "record.friend-withheld"),
    })
}

pub fn page(words: &Words, table: &RecordTable) -> String {
    say!(words, "record.page", page = table.page() + 1, pages = table.last_page() + 1)
}

pub fn figure(figure: Option<usize>) -> String {
    figure.map_or(NOTHING.into(), |figure| figure.to_string())
}

pub fn wins(words: &Words, Tally { won, played }: Tally) -> String {
    if played == 0 { NOTHING.into() } else { say!(words, "record.tally", won, played) }
}

pub fn streak(words: &Words, count: usize) -> String {
    if count == 0 { NOTHING.into() } else { say!(words, "record.days", count) }
}

fn prize(words: &Words, prize: Prize) -> String {
    let keys = [
        "prize.paper-boat",
        "prize.bell",
        "prize.compass",
        "prize.spyglass",
        "prize.anchor",
        "prize.map",
        "prize.chest",
    ];
    words.fill(keys[prize as usize], &[])
}

pub fn latest_prize(words: &Words, prizes: Prizes) -> String {
    prizes
        .latest
        .map_or_else(|| say!(words, "prize.none"), |it| say!(words, "prize.latest", prize = prize(words, it)))
}

pub fn next_prize(words: &Words, prizes: Prizes) -> String {
    match prizes.next {
        Some((next, count)) => say!(words, "prize.next", count, prize = prize(words, next)),
        None => say!(words, "prize.all"),
    }
}

/// One line for the result of a game.
pub fn achievement(words: &Words, achievement: Achievement) -> String {
    match achievement {
        Achievement::FirstWin => say!(words, "praise.first-win"),
        Achievement::Earned(new) => say!(words, "praise.prize", prize = prize(words, new)),
        Achievement::FirstWinOver(level) => {
            say!(words, "praise.first-win-over", level = common::level(words, level))
        }
        Achievement::FewestShots(count) => {
            say!(words, "praise.fewest-shots", shots = common::shots(words, count))
        }
        Achievement::LongestRun(count) => say!(words, "praise.longest-run", count),
    }
}

pub fn charts_due(words: &Words, count: usize) -> String {
    say!(words, "record.charts-due", count)
}

pub fn about_points(words: &Words, trend: &Trend) -> String {
    match trend.games_a_point {
        1 => say!(words, "record.dot-is-game"),
        count => say!(words, "record.dot-is-mean", count),
    }
}

/// A chart, for those who cannot see it.
pub fn describe_trend(words: &Words, trend: &Trend) -> String {
    let points = trend.points.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    say!(words, "record.points", points)
}

pub fn habit_count(words: &Words, habit: &CostliestHabit) -> String {
    let shots = common::shots(words, habit.total.times as usize);
    say!(words, "record.habit-count", shots, count = habit.games)
}

pub fn placing(words: &Words) -> String {
    say!(words, "record.placing")
}

pub fn about_placing(words: &Words, count: usize, learning: bool) -> String {
    if learning {
        say!(words, "record.placing-known", count)
    } else {
        say!(words, "record.placing-unused", count)
    }
}

pub fn delete(words: &Words) -> String {
    say!(words, "record.delete")
}

pub fn delete_game(words: &Words, game: &str) -> String {
    say!(words, "record.delete-game", game)
}

pub fn deleted(words: &Words) -> String {
    say!(words, "record.deleted")
}

pub fn delete_question(words: &Words, game: &str) -> String {
    say!(words, "record.delete-question", game)
}

pub fn clear_question(words: &Words, count: usize) -> String {
    say!(words, "record.clear-question", games = games(words, count))
}

pub fn kind(words: &Words, kind: GameKind) -> String {
    match kind {
        GameKind::SeaBattle(chosen) => rules(words, chosen),
        GameKind::Marks(game) => common::line_game(words, game),
    }
}

/// House rules are told apart by their board and their ships.
pub fn rules(words: &Words, rules: Rules) -> String {
    match rules {
        Rules::Classic => say!(words, "record.classic-rules"),
        Rules::International => say!(words, "record.international-rules"),
        Rules::Quick => say!(words, "record.quick-rules"),
        Rules::Salvo => say!(words, "record.salvo-rules"),
        _ => {
            let lengths = rules.lengths().iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            say!(words, "record.house-rules", size = rules.size(), lengths)
        }
    }
}

pub fn ship_share(words: &Words, map: &ShipMap, at: Cell) -> String {
    say!(words, "record.ship-share", cell = chart::cell(words, at), share = common::percent(map.heat.at(at)))
}
