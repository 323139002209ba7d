//! What the computer says, and the mood that its face shows.

use seabattle_app::table::play::Topic;
use web_sys::HtmlElement;

use crate::web::dom::Markup;
use crate::web::elements::elements;

elements! {
    pub struct Speech {
        opponent: HtmlElement,
        speech: HtmlElement,
    }
}

impl Speech {
    pub fn show(&self, topic: Option<Topic>, line: impl FnOnce(Topic) -> String) {
        self.speech.say(&topic.map(line).unwrap_or_default());
        let mood = match topic {
            Some(Topic::SankOne | Topic::Won) => "glad",
            Some(Topic::LostOne | Topic::DownToLastShip | Topic::Lost) => "sad",
            Some(Topic::Greeting | Topic::FiredWide | Topic::Drawn) | None => "calm",
        };
        self.opponent.attr("data-mood", mood);
    }
}
