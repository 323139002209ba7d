//! Shows the boards and all that stands beside them, in a battle and after it.

use std::rc::Rc;

use super::links;
use crate::game::Player;
use crate::store::{Match, Mode, SlotName};
use crate::table::sea::{Remark, Screen, SeaTable};
use crate::text;
use crate::web::board::BoardView;
use crate::web::dom::{Markup, find, root};
use crate::web::panels;

/// How many hex digits of the fingerprint are shown.
const FINGERPRINT_DIGITS: usize = 20;

pub(super) fn show(table: &SeaTable, boards: &[Rc<BoardView>; 2], streak: usize) {
    let screen = table.screen();
    let main = find("main");
    main.attr("data-screen", ["cover", "placing", "battle", "result"][screen as usize]);
    main.attr("data-mode", table.mode.key());
    main.flag("data-solo", table.game().is_some() && !table.has_sea(Player::First));
    for mode in SlotName::ALL.into_iter().take(4) {
        find(&format!("#mode-{}", mode.key())).attr("aria-current", &(mode == table.mode).to_string());
    }

    let tone = match screen {
        Screen::Result => "result",
        _ if table.remark().is_some_and(Remark::is_refusal) => "warning",
        _ => "plain",
    };
    find("#status").say(&text::sea::status(table));
    find("#status").attr("data-tone", tone);

    for (board, owner) in boards.iter().zip(Player::BOTH) {
        show_sea(table, board, owner);
    }
    show_fingerprint(table);
    find("#side").show(table.game().is_some());
    match table.game() {
        Some(game) => show_side(table, game, streak),
        None => find("#log").say(""),
    }
}

fn show_sea(table: &SeaTable, board: &Rc<BoardView>, owner: Player) {
    let side = ["own", "enemy"][owner.index()];
    let (frame, fleet) = (find(&format!("#{side}-sea")), find(&format!("#{side}-fleet")));
    let name = text::sea::sea(table.game().map(|game| game.seats.mode()).as_ref(), owner);
    frame.show(table.has_sea(owner));
    frame.set_class_name(if table.main_sea() == owner { "board ruled" } else { "board" });
    frame.flag("data-target", table.shooter() == Some(owner.other()));
    board.take_drags(table.screen() == Screen::Placing);
    board.show(&name, table.scene(owner));

    let battle = table.game().and_then(|game| game.referee.battle()).filter(|_| table.has_sea(owner));
    fleet.show(battle.is_some());
    if let Some(battle) = battle {
        let chart = battle.chart(owner.other());
        fleet.find("h2 span").say(&name);
        fleet.find("h2 small").say(&text::sea::afloat(chart.afloat().len()));
        panels::show_ships_left(&fleet.find(".squadron"), chart);
    }
}

fn show_fingerprint(table: &SeaTable) {
    let commitment = table.slot().setup.commitment.as_ref();
    let digits: String = commitment
        .iter()
        .flat_map(|commitment| commitment.fingerprint().chars())
        .take(FINGERPRINT_DIGITS)
        .collect();
    for line in root().all(".fingerprint") {
        line.show(commitment.is_some());
        line.find("code").say(&digits);
    }
}

fn show_side(table: &SeaTable, game: &Match, streak: usize) {
    let (over, hints) = (table.screen() == Screen::Result, table.slot().hints);
    let (sides, brief) = (text::sea::sides(&game.seats.mode()), text::sharing::brief(game, streak));
    for (part, shown) in [
        ("#brief", brief.is_some()),
        ("#result", over),
        ("#controls", !over),
        ("#compose", game.seats.mode() == Mode::Challenge),
        ("#no-shots", game.referee.moves().is_empty()),
        ("#about-hints", hints && !over),
    ] {
        find(part).show(shown);
    }
    find("#brief").say(&brief.unwrap_or_default());
    find("#hints").attr("aria-pressed", &hints.to_string());
    if over {
        show_result(table, game, &sides);
    }
    panels::show_log(game.referee.moves(), &sides);
}

fn show_result(table: &SeaTable, game: &Match, sides: &[String; 2]) {
    let solo = !table.has_sea(Player::First);
    for player in Player::BOTH {
        let shots = || game.referee.moves().iter().filter(|shot| shot.player == player);
        let (fired, hits) = (shots().count(), shots().filter(|shot| shot.outcome.struck()).count());
        let accuracy =
            (hits * 100 + fired / 2).checked_div(fired).map_or("—".into(), |percent| format!("{percent}%"));
        let figures = [sides[player.index()].clone(), fired.to_string(), hits.to_string(), accuracy];
        for (cell, figure) in
            find("#result").all(&format!("[data-side='{}']", player.index())).iter().zip(&figures)
        {
            cell.say(figure);
            cell.show(table.has_sea(player.other()));
        }
    }
    find("#stamp").say(&text::sea::stamp(game));
    find("#hinted").show(game.hinted);

    let (again, share) = (find("#again"), find("#share-result"));
    again.say(&text::sea::again(table));
    again.show(!matches!(game.seats.mode(), Mode::Daily { .. }) || table.waiting().is_some());
    again.set_class_name(if solo { "" } else { "primary" });
    share.say(&text::sharing::share(&game.seats.mode()));
    share.set_class_name(if solo { "primary" } else { "" });
    find("#review").attr("href", &links::review(game, !table.slot().unfiled.contains(game)));
}
