//! Shows what comes before a battle: the cover, the dock and the choice of opponent.

use std::rc::Rc;

use crate::ai::Level;
use crate::game::Player;
use crate::sea_battle::Heading;
use crate::store::SlotName;
use crate::table::sea::{Screen, SeaTable};
use crate::text;
use crate::web::board::BoardView;
use crate::web::dom::{Markup, find, pick, stamp};
use crate::web::{panels, settings};

/// Both rule sets have ships of four lengths.
const BERTHS: usize = 4;

pub(super) fn build(own_board: &Rc<BoardView>) {
    for berth in find("#dock").rows("#berth-template", BERTHS) {
        berth.add(&stamp("#ship-template"));
        own_board.accept_drags_from(&berth);
    }
    panels::draw_ship(&find("#cover-ship").rows("#ship-template", 1)[0], 4);
}

pub(super) fn show(table: &SeaTable) {
    let (screen, slot) = (table.screen(), table.slot());
    let (placing, against_computer) = (screen == Screen::Placing, table.mode == SlotName::Computer);
    let friends_meet = screen == Screen::Cover && table.placer() == Player::First;
    for (part, shown) in [
        ("#setup", table.game().is_none()),
        ("#cover", screen == Screen::Cover),
        ("#names", friends_meet),
        ("#yard", placing),
        ("#launch", placing),
        ("#reuse", table.can_reuse()),
        ("#quick-start", against_computer),
        ("#back", table.can_go_back()),
        ("#to-options", against_computer),
        ("#level", against_computer),
        ("#rules", friends_meet || table.mode != SlotName::Friend),
    ] {
        find(part).show(shown);
    }
    if table.game().is_some() {
        return;
    }
    show_dock(table);
    panels::show_names();
    find("#back").say(&text::sea::back(table));

    let ready = slot.setup.fleet.is_complete();
    let start = find("#start");
    start.say(&text::sea::start(table));
    start.flag("disabled", !ready);
    start.set_class_name(if ready || !against_computer { "primary" } else { "" });
    find("#quick-start").set_class_name(if ready { "" } else { "primary" });

    pick("#rules", slot.setup.fleet.rules().name());
    find("#about-rules").say(&text::sea::about_rules(slot.setup.fleet.rules()));
    if let Some(commitment) = &slot.setup.commitment {
        pick("#level", commitment.level().name());
        find("#to-options").say(&text::sea::chosen_level(commitment.level()));
        find("#about-level").say(&text::sea::about_level(commitment.level()));
        find("#about-habits").show(commitment.level() == Level::Admiral);
        find("#about-habits")
            .say(&text::sea::about_habits(settings::get().learn.then(|| commitment.games_learnt())));
    }
}

fn show_dock(table: &SeaTable) {
    let offer = table.on_offer();
    for (berth, (length, left)) in find("#dock").all("button").iter().zip(table.dock()) {
        panels::draw_ship(&berth.find(".ship"), length);
        berth.find("b").say(&format!("×{left}"));
        berth.attr("aria-label", &text::sea::berth(length, left));
        berth.attr("aria-pressed", &offer.is_some_and(|(offered, _)| offered == length).to_string());
        berth.flag("disabled", left == 0);
    }
    find("#turn").flag("data-down", offer.is_some_and(|(_, heading)| heading == Heading::Down));
}
