//! What the coach puts beside the board: a hint, a clue, a first game's note, and the game's goal.

use seabattle_app::table::play::Phase;
use seabattle_app::table::sea::SeaTable;
use seabattle_app::text::coach;
use seabattle_app::text::sea_page::coaching::{self, Coaching};
use seabattle_engine::coach::Commitment;
use web_sys::HtmlElement;

use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::elements;
use crate::web::queue;

elements! {
    pub struct CoachView {
        side: HtmlElement,
        placing_note: HtmlElement,
        coach: HtmlElement,
        picture: HtmlElement = "#coach svg",
        likeness: HtmlElement = "#coach use",
        technique: HtmlElement,
        coach_text: HtmlElement,
        hint_assumption: HtmlElement,
        goal: HtmlElement,
    }
}

impl CoachView {
    pub fn show(&self, app: &'static App, table: &SeaTable) {
        let (words, learnt) = (app.words(), table.notes_acted_on());
        if learnt != table.settings.lessons {
            queue::push(move || app.change_settings(|settings| settings.lessons |= learnt));
        }
        let is_battle = matches!(table.phase(), Phase::Playing(_));
        let Coaching { technique, text } = coaching::coaching(words, table).unwrap_or_default();
        self.placing_note.say(if is_battle { "" } else { &text });
        self.placing_note.show(!is_battle && !text.is_empty());

        let speaks = is_battle && !text.is_empty();
        self.side.flag("data-coaching", speaks);
        self.coach.show(speaks);
        self.coach_text.say(&text);
        self.picture.show(technique.is_some());
        self.technique.say(&technique.map(|it| coach::technique(words, it)).unwrap_or_default());
        technique.inspect(|it| self.likeness.attr("href", &format!("#picture-{}", it.name())));
        let shows_odds = table.shows_hints() && table.settings.show_odds;
        self.hint_assumption
            .show(shows_odds && !table.seats().commitment().is_some_and(Commitment::odds_hold));

        let goal = table.goal().filter(|_| is_battle && !speaks);
        self.goal.show(goal.is_some());
        self.goal.say(&goal.map(|goal| coaching::goal(words, goal)).unwrap_or_default());
    }
}
