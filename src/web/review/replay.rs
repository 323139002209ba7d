//! Shows a game of marks, on the review's own board, stepper and log.

use seabattle_app::table::replay::ReplayTable;
use seabattle_app::text::review::Caption;
use seabattle_app::text::{Words, record, replay as text};

use super::view::View;
use crate::web::dom::Markup;

/// The status as one text, for a screen reader.
pub(super) fn spoken(words: &Words, table: &ReplayTable) -> String {
    let Caption { headline, detail } = text::caption(words, table);
    format!("{}. {headline}. {detail}", text::step(words, table))
}

pub(super) fn show(view: &View, words: &Words, table: &ReplayTable) {
    let (parts, kind) = (&view.parts, table.game.referee.kind());
    view.show_game("marks", kind);
    parts.review.attr("data-game", &kind.to_string());
    parts.review.attr("data-chapter", "shots");
    parts.portrait.show(false);
    parts.title.say(&text::title(words, table));
    parts.facts.say(&text::facts(words, table));
    view.board.show(&record::kind(words, kind), table.scene());

    let quality = |is_mistake| if is_mistake { "weak" } else { "" };
    let is_mistake = table.mistake_in_view().is_some();
    view.show_caption(text::caption(words, table), quality(is_mistake && !table.is_playing_out()));
    view.show_stepper(&text::step(words, table), table.step(), table.moves().len());
    parts.play_out.show(is_mistake);
    parts.play_out.say(&text::proceed(words, table));

    parts.log_fold.flag("open", true);
    let lines = view.log.show(words, table.moves(), &text::sides(words, table));
    for (index, line) in lines.iter().enumerate() {
        line.attr("data-quality", quality(table.mistake_at(index).is_some()));
    }
    view.point_in_log(&lines, table.step().checked_sub(1).unwrap_or(usize::MAX));
}
