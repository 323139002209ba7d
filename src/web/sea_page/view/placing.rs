//! What comes before a battle: the cover, the dock and the start.

use std::rc::Rc;

use seabattle_app::table::play::Phase;
use seabattle_app::table::sea::{Action, Intent, SeaTable};
use seabattle_app::text::sea_page::placing;
use seabattle_app::text::{Words, chart, say};
use seabattle_engine::sea_battle::Heading;
use web_sys::{Event, HtmlElement, MouseEvent};

use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::panels::{self, NameFields};
use crate::web::queue::on;
use crate::web::sea_page::Page;
use crate::web::shortcuts;

/// The length of the ship that is drawn on the cover.
const COVER_SHIP: usize = 4;

elements! {
    struct Parts {
        setup: HtmlElement,
        cover: HtmlElement,
        cover_ship: HtmlElement,
        names: HtmlElement,
        uncover: HtmlElement,
        start_over: HtmlElement,
        yard: HtmlElement,
        dock: HtmlElement,
        edits: HtmlElement,
        turn: HtmlElement,
        remove: HtmlElement,
        random: HtmlElement,
        clear: HtmlElement,
        reuse: HtmlElement,
        launch: HtmlElement,
        lesson: HtmlElement,
        quick_start: HtmlElement,
        start: HtmlElement,
        dare: HtmlElement,
        back: HtmlElement,
        opener: HtmlElement,
        undo: HtmlElement,
        berth_template: Template,
        ship_template: Template,
    }
}

elements! {
    struct Berth {
        element: HtmlElement,
        ship: HtmlElement,
    }
}

pub struct PlacingView {
    parts: Parts,
    /// One for each length that a ship can have, longest first.
    berths: Vec<(usize, Berth)>,
    names: NameFields,
}

impl PlacingView {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        panels::draw_ship(&parts.ship_template.fill(&parts.cover_ship, 1)[0], COVER_SHIP);
        let berth = |length| {
            let element = parts.berth_template.copy();
            element.add(&parts.ship_template.copy());
            parts.dock.add(&element);
            let berth = Berth::within(&element);
            panels::draw_ship(&berth.ship, length);
            (length, berth)
        };
        let berths = (1..=seabattle_engine::sea_battle::Rules::LONGEST_SHIP).rev().map(berth).collect();
        Self { parts, berths, names: NameFields::bind(app) }
    }

    pub fn buttons(&self) -> [(&HtmlElement, Action); 13] {
        let parts = &self.parts;
        [
            (&parts.uncover, Action::Uncover),
            (&parts.start_over, Action::StartOver),
            (&parts.turn, Action::Turn),
            (&parts.remove, Action::Remove),
            (&parts.undo, Action::Undo),
            (&parts.random, Action::Random),
            (&parts.clear, Action::Clear),
            (&parts.reuse, Action::Reuse),
            (&parts.lesson, Action::Lesson),
            (&parts.quick_start, Action::QuickStart),
            (&parts.start, Action::Start),
            (&parts.dare, Action::Dare),
            (&parts.back, Action::Back),
        ]
    }

    pub fn bind(&'static self, page: &'static Page, board: &Rc<BoardView>) {
        // A button that has used itself up hands the focus to their row. The press itself was bound first.
        let Parts { undo, remove, clear, reuse, edits, .. } = &self.parts;
        for pressed in [undo, remove, clear, reuse] {
            pressed.on_click(move || {
                if pressed.hidden() {
                    edits.take_focus();
                }
            });
        }
        shortcuts::on_undo(|| page.act(Intent::Press(Action::Undo)));
        for &(length, Berth { ref element, .. }) in &self.berths {
            // The press picks the ship, so that a drag carries that one. Only keys make a click with no press.
            on(element, "pointerdown", move |_: &Event| page.act(Intent::Pick(length)));
            on(element, "click", move |click: &MouseEvent| {
                if click.detail() == 0 {
                    page.act(Intent::Pick(length));
                }
            });
            board.accept_drags_from(element);
        }
        board.set_dock(&self.parts.dock);
    }

    pub fn focus_cover(&self) {
        self.parts.uncover.take_focus();
    }

    pub fn show(&self, page: &Page, table: &SeaTable) {
        let (parts, words) = (&self.parts, page.app.words());
        let covered = matches!(table.phase(), Phase::Placing(placing) if placing.is_covered);
        let placing = matches!(table.phase(), Phase::Placing(placing) if !placing.is_covered);
        for (part, shown) in [
            (&parts.setup, covered || placing),
            (&parts.cover, covered),
            (&parts.yard, placing),
            (&parts.launch, placing),
            (&parts.names, table.offers(Action::Name)),
        ] {
            part.show(shown);
        }
        if covered || placing {
            self.names.show(&table.settings.names);
            self.show_dock(words, table);
            self.show_launch(words, table);
        }
    }

    fn show_dock(&self, words: &Words, table: &SeaTable) {
        let (offer, dock) = (table.on_offer(), table.dock());
        for &(length, ref berth) in &self.berths {
            let left = dock.iter().find(|&&(kind, _)| kind == length).map(|&(_, left)| left);
            berth.element.show(left.is_some());
            let left = left.unwrap_or_default();
            berth.element.attr("data-left", &left.to_string());
            berth.element.attr(
                "aria-label",
                &say!(words, "placing.berth", ship = chart::ship_of(words, length), left),
            );
            berth
                .element
                .attr("aria-pressed", &offer.is_some_and(|(offered, _)| offered == length).to_string());
            berth.element.flag("disabled", left == 0);
        }
        self.parts.turn.flag("data-down", offer.is_some_and(|(_, heading)| heading == Heading::Down));
    }

    fn show_launch(&self, words: &Words, table: &SeaTable) {
        let Parts { start, quick_start, .. } = &self.parts;
        let ready = table.draft().is_complete();
        start.say(&placing::start(words, table));
        self.parts.opener.say(&placing::opener(words, table).unwrap_or_default());
        start.flag("data-with-opener", table.opener().is_some());
        quick_start.set_class_name(if ready { "" } else { "primary" });
    }
}
