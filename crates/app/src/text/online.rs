//! What the pages say of an online room.

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;

use super::{Words, chart, common, rules};
use crate::online::{Cheat, Client, Phrase, Refusal, RoundEnd, Trouble};
use crate::table::online::{Lobby, Situation, has_offered_rematch, is_awaited, must_place, names};

/// The status line, where the room has more to say than the table.
pub fn status(words: &Words, client: &Client, situation: Situation) -> Option<String> {
    let name = friend(words, client);
    Some(match situation {
        Situation::Connecting => say!(words, "online.connecting"),
        Situation::NoRelay => say!(words, "online.no-relay"),
        Situation::Missing => say!(words, "online.missing"),
        Situation::Trouble(cause) => trouble(words, cause),
        Situation::Invited => say!(words, "online.invited", name),
        Situation::Withdrawn => say!(words, "online.withdrawn"),
        Situation::AwaitingGuest if !must_place(client) => say!(words, "online.awaiting-guest"),
        Situation::AwaitingStart if client.seat().is_none() => say!(words, "online.about-to-start"),
        Situation::AwaitingStart if is_placing(client) => say!(words, "online.friend-placing", name),
        Situation::AwaitingStart if client.is_present(client.seat()?.other()) => {
            say!(words, "online.tossing")
        }
        Situation::AwaitingStart => say!(words, "online.awaiting-friend", name),
        Situation::MoveSent if client.state()?.game().fleet_rules().is_none() => {
            say!(words, "online.move-sent")
        }
        Situation::MoveSent => say!(words, "online.shot-sent", name),
        Situation::Playing => return coin(words, client),
        Situation::Over(_) if has_offered_rematch(client) => say!(words, "online.awaiting-rematch", name),
        Situation::Over(ending) => return verdict(words, client, ending),
        Situation::AwaitingGuest | Situation::Placing | Situation::AwaitingFleet => return None,
    })
}

/// What an invite is to.
pub fn game(words: &Words, game: GameKind) -> String {
    match game {
        GameKind::SeaBattle(chosen) => {
            format!("{}\n{}", rules::label(words, chosen), rules::summary(words, chosen))
        }
        GameKind::Marks(game) => common::line_game(words, game),
    }
}

/// The line about the friend.
pub fn presence(words: &Words, lobby: &Lobby, client: &Client) -> String {
    let Some((state, seat)) = client.state().zip(client.seat()) else {
        return say!(words, "online.watching");
    };
    let (name, is_here) = (friend(words, client), client.is_present(seat.other()));
    if !client.is_live() && lobby.is_cut_off() {
        say!(words, "online.cut-off")
    } else if lobby.situation() == Some(Situation::AwaitingFleet) && (!is_here || lobby.friend_has_gone()) {
        say!(words, "online.awaiting-fleet", name)
    } else if state.wants_rematch(seat.other()) {
        say!(words, "online.rematch-wanted", name)
    } else if !is_here {
        say!(words, "online.away", name)
    } else if state.wants_rematch(seat) {
        say!(words, "online.rematch-offered")
    } else {
        say!(words, "online.here", name)
    }
}

/// A room in the list of this device's games.
pub fn listing(words: &Words, client: &Client) -> String {
    let game = match client.state().map(|state| state.game()) {
        Some(GameKind::SeaBattle(chosen)) => chart::rules(words, chosen),
        Some(GameKind::Marks(game)) => common::line_game(words, game),
        None => return standing(words, client),
    };
    format!("{} · {game}", standing(words, client))
}

fn standing(words: &Words, client: &Client) -> String {
    let name = friend(words, client);
    match client.state() {
        Some(state) if !state.has_guest() => say!(words, "online.list.invite"),
        Some(state) if state.round().is_over() && is_awaited(client) => {
            say!(words, "online.rematch-wanted", name)
        }
        Some(state) if state.round().is_over() => say!(words, "online.list.over", name),
        _ if is_awaited(client) => say!(words, "online.list.your-turn", name),
        _ => say!(words, "online.list.their-turn", name),
    }
}

pub fn phrase(words: &Words, phrase: Phrase) -> String {
    match phrase {
        Phrase::Hello => say!(words, "online.phrase.hello"),
        Phrase::GoodLuck => say!(words, "online.phrase.good-luck"),
        Phrase::NiceMove => say!(words, "online.phrase.nice-move"),
        Phrase::Oops => say!(words, "online.phrase.oops"),
        Phrase::BackSoon => say!(words, "online.phrase.back-soon"),
        Phrase::GoodGame => say!(words, "online.phrase.good-game"),
        Phrase::Cool => "😎".into(),
        Phrase::Laugh => "😄".into(),
        Phrase::Gasp => "😮".into(),
        Phrase::Cry => "😢".into(),
    }
}

pub fn speech(words: &Words, client: &Client, speaker: Player, said: Phrase) -> String {
    let name = if client.seat() == Some(speaker) {
        say!(words, "online.you")
    } else {
        player(words, client, speaker)
    };
    say!(words, "online.speech", name, phrase = phrase(words, said))
}

/// The question before giving up on the friend, and the button that says yes.
pub fn stop_waiting(words: &Words, client: &Client, situation: Situation) -> (String, String) {
    let name = friend(words, client);
    match situation {
        Situation::AwaitingGuest => (say!(words, "online.withdraw-question"), say!(words, "online.withdraw")),
        Situation::AwaitingFleet => (say!(words, "online.stop-question", name), say!(words, "online.stop")),
        _ => (say!(words, "online.end-question", name), say!(words, "online.end")),
    }
}

/// The other player, or for a visitor, the host.
fn friend(words: &Words, client: &Client) -> String {
    player(words, client, client.seat().map_or(Player::First, Player::other))
}

fn player(words: &Words, client: &Client, player: Player) -> String {
    let is_watching = client.seat().is_none() && client.state().is_some_and(|state| state.has_guest());
    match names(client)[player.index()].as_str() {
        "" if is_watching => say!(words, "online.player", number = player.index() + 1),
        "" => say!(words, "online.friend"),
        name => common::name(name),
    }
}

fn is_placing(client: &Client) -> bool {
    let duel = client.state().and_then(|state| state.round().duel());
    duel.zip(client.seat()).is_some_and(|(duel, seat)| !duel.has_committed(seat.other()))
}

/// Who won the toss, until the first move.
fn coin(words: &Words, client: &Client) -> Option<String> {
    let round = client.state()?.round();
    let starter = round.mover().filter(|_| round.is_unplayed() && client.planned_move().is_none())?;
    Some(if client.seat() == Some(starter) {
        say!(words, "online.you-start")
    } else {
        say!(words, "online.friend-starts", name = player(words, client, starter))
    })
}

fn verdict(words: &Words, client: &Client, ending: RoundEnd) -> Option<String> {
    let loser = ending.loser()?;
    let name = player(words, client, loser);
    Some(match ending {
        RoundEnd::Left(_) if client.seat() == Some(loser) => say!(words, "online.ended-without-you"),
        RoundEnd::Left(_) => say!(words, "online.left", name),
        RoundEnd::Withheld(_) => say!(words, "online.cheat.withheld", name),
        RoundEnd::Caught(_, Cheat::FalseAnswer(cell)) => {
            say!(words, "online.cheat.answer", name, cell = chart::cell(words, cell))
        }
        RoundEnd::Caught(_, Cheat::ImpossibleAnswers) => say!(words, "online.cheat.impossible", name),
        RoundEnd::Caught(_, Cheat::FalseSinking) => say!(words, "online.cheat.sinking", name),
        RoundEnd::Caught(_, Cheat::IllegalFleet) => say!(words, "online.cheat.illegal", name),
        RoundEnd::Caught(_, Cheat::SwappedFleet) => say!(words, "online.cheat.swapped", name),
        RoundEnd::Won(_) | RoundEnd::Drawn | RoundEnd::Resigned(_) => return None,
    })
}

fn trouble(words: &Words, trouble: Trouble) -> String {
    match trouble {
        Trouble::Newer => say!(words, "online.trouble.newer"),
        Trouble::Rewritten => say!(words, "online.trouble.rewritten"),
        Trouble::Refused(Refusal::RoomFull | Refusal::EntryTooLarge) => {
            say!(words, "online.trouble.room-full")
        }
        Trouble::Refused(Refusal::RoomCrowded) => say!(words, "online.trouble.crowded"),
        Trouble::Refused(Refusal::TooManyRooms) => say!(words, "online.trouble.too-many"),
        Trouble::Refused(Refusal::StoreFull) => say!(words, "online.trouble.store-full"),
        Trouble::Refused(_) => {
            say!(words, "online.trouble.busy")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::online::tests::{cheated, left_for_good, left_waiting};
    use crate::text::tests::words;

    fn said(lobby: &Lobby) -> String {
        status(&words("en"), lobby.client().unwrap(), lobby.situation().unwrap()).unwrap()
    }

    #[test]
    fn a_friend_who_is_away_is_awaited_and_then_said_to_have_left() {
        assert!(said(&left_waiting()).starts_with("Shot sent, waiting"));
        assert_eq!(said(&left_for_good()), "Boris left. The game ended with no winner.");
    }

    #[test]
    fn a_cheat_is_told_in_plain_words() {
        let verdicts = [
            "Boris cheated and loses: the answer about A1 was a lie.",
            "Boris cheated and loses: their fleet breaks the rules.",
            "Boris did not show the ships at the end, and so loses.",
        ];
        assert_eq!(cheated().iter().map(said).collect::<Vec<_>>(), verdicts);
    }
}
