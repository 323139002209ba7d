//! Shows the chapter that is open, with what has been found of the game so far.

use std::rc::Rc;

use seabattle_app::table::review::{Chapter, Plot, Progress, ReviewTable};
use seabattle_app::text::review::{self as text, Caption};
use seabattle_app::text::{DateStyle, Words, coach, say};
use seabattle_engine::ai::Level;
use seabattle_engine::coach::Quality;
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::fair_play::FairPlay;
use crate::web::address;
use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::clock::midday;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::panels::{ShotLog, Squadron};

/// In the order of their buttons, each with its name in the style sheet.
pub(super) const CHAPTERS: [(Chapter, &str); 4] = [
    (Chapter::Story, "story"),
    (Chapter::Shots, "shots"),
    (Chapter::Fleet, "fleet"),
    (Chapter::FairPlay, "fair-play"),
];

elements! {
    pub(super) struct Parts {
        why_empty: HtmlElement,
        why_empty_text: HtmlElement = "#why-empty p",
        review: HtmlElement,
        title: HtmlElement,
        facts: HtmlElement,
        chapters: HtmlElement,
        players: HtmlElement,
        sea: HtmlElement,
        enemy_board: HtmlCanvasElement,
        afloat: HtmlElement,
        status: HtmlElement,
        headline: HtmlElement = "#status b",
        detail: HtmlElement = "#status span",
        portrait: HtmlElement = "#summary .face",
        likeness: HtmlElement = "#summary .likeness",
        practise: HtmlElement,
        practise_picture: HtmlElement = "#practise use",
        practise_name: HtmlElement,
        working: HtmlElement,
        proceed: HtmlElement,
        turning_points: HtmlElement,
        turning_point_template: Template,
        tale: HtmlElement,
        first: HtmlElement,
        back: HtmlElement,
        step: HtmlElement,
        forward: HtmlElement,
        last: HtmlElement,
        chart: HtmlElement,
        plot: HtmlElement,
        own_key: HtmlElement,
        other_key: HtmlElement,
        figures: HtmlElement,
        log: HtmlElement,
        log_fold: HtmlElement,
        lasts: HtmlElement,
        tip: HtmlElement,
        about_odds: HtmlElement,
        share_game: HtmlElement,
        send_back: HtmlElement,
        play_out: HtmlElement,
        play: HtmlElement,
    }
}

pub(super) struct View {
    pub parts: Parts,
    pub board: Rc<BoardView>,
    pub fair_play: FairPlay,
    squadron: Squadron,
    pub log: ShotLog,
}

/// The status as one text, for a screen reader.
pub(super) fn spoken(words: &Words, table: &ReviewTable) -> String {
    let Caption { headline, detail } = text::caption(words, table);
    match table.bookmark().chapter {
        Chapter::Shots => format!("{}. {headline}. {detail}", text::shots::step(words, table)),
        _ => format!("{headline}. {detail}"),
    }
}

impl View {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        let (board, squadron) = (BoardView::of(app, &parts.enemy_board), Squadron::of(&parts.afloat));
        Self { parts, board, squadron, fair_play: FairPlay::on_page(), log: ShotLog::on_page() }
    }

    pub fn show_empty(&self, why_empty: &str) {
        self.parts.review.show(false);
        self.parts.why_empty.show(!why_empty.is_empty());
        self.parts.why_empty_text.say(why_empty);
    }

    /// `layout` is its name in the style sheet.
    pub fn show_game(&self, layout: &str, kind: GameKind) {
        self.parts.why_empty.show(false);
        self.parts.review.show(true);
        self.parts.review.attr("data-layout", layout);
        self.parts.play.attr("href", &address::to_play(kind));
    }

    pub fn show_caption(&self, Caption { headline, detail }: Caption, quality: &str) {
        self.parts.headline.say(&headline);
        self.parts.detail.say(&detail);
        self.parts.status.attr("data-quality", quality);
    }

    pub fn show_stepper(&self, label: &str, step: usize, count: usize) {
        let parts = &self.parts;
        parts.step.say(label);
        // A button that was disabled outright would drop the focus.
        for (button, end) in
            [(&parts.first, 0), (&parts.back, 0), (&parts.forward, count), (&parts.last, count)]
        {
            button.attr("aria-disabled", &(step == end).to_string());
        }
    }

    /// Marks the line of the log that is in view, if one is.
    pub fn point_in_log(&self, lines: &[HtmlElement], current: usize) {
        for (index, line) in lines.iter().enumerate() {
            line.attr("aria-current", &(index == current).to_string());
        }
        let log = &self.parts.log;
        // It scrolls only when it must, so that a line stays under the pointer that picked it.
        if let Some(line) = lines.get(current).filter(|_| self.log.is_unfolded()) {
            let spare = log.client_height() - line.offset_height();
            if !(0..=spare).contains(&(line.offset_top() - log.scroll_top())) {
                log.set_scroll_top(line.offset_top() - spare / 2);
            }
        }
    }

    pub fn show(&self, words: &Words, table: &ReviewTable) {
        self.show_game("battle", table.game.referee.kind());
        let sides = Player::BOTH.map(|player| text::side(words, table, player));
        self.show_heading(words, table, &sides);
        self.show_board(words, table);
        self.show_story(words, table);
        self.show_verdict(words, table);
        self.show_steps(words, table);
        self.show_log(words, table, &sides);
        self.show_placing(words, table);
        self.fair_play.show(words, table);
    }

    fn show_heading(&self, words: &Words, table: &ReviewTable, sides: &[String; 2]) {
        let (parts, at) = (&self.parts, table.bookmark());
        parts.title.say(&text::title(words, table, &|date| words.date(midday(date), DateStyle::Day)));
        parts.facts.say(&text::facts(words, table));
        for (button, (chapter, name)) in parts.chapters.all("button").iter().zip(CHAPTERS) {
            button.show(table.has(chapter));
            button.attr("aria-pressed", &(chapter == at.chapter).to_string());
            if chapter == at.chapter {
                parts.review.attr("data-chapter", name);
            }
        }
        parts.players.show(table.can_follow_either());
        for (button, player) in parts.players.all("button").iter().zip(Player::BOTH) {
            button.say(&sides[player.index()]);
            button.attr("aria-pressed", &(player == at.player).to_string());
        }
        parts.own_key.say(&sides[at.player.index()]);
        parts.other_key.say(&sides[at.player.other().index()]);
        parts.other_key.show(table.game.seats.solo().is_none());
        parts.send_back.show(table.is_answer() && at.puzzle.is_none());
        parts.send_back.attr("href", &(address::of_page("./") + "#challenge"));
    }

    fn show_board(&self, words: &Words, table: &ReviewTable) {
        let (parts, owner, scene) = (&self.parts, table.owner_in_view(), table.scene());
        parts.about_odds.show(scene.heat.is_some() && !table.odds_hold());
        parts.sea.flag("data-target", table.puzzle().is_some_and(|puzzle| !puzzle.is_over()));
        self.board.show(&text::fleet(words, table, owner), scene);
        if let Some(battle) = table.position().battle() {
            self.squadron.show(words, battle.chart(owner.other()));
        }
        let quality = match table.puzzle() {
            Some(puzzle) => (puzzle.progress == Progress::Solved).then_some(Quality::Best),
            None => table.step_in_view().and_then(|step| Some(table.shots().shot(step)?.judgement?.quality)),
        };
        self.show_caption(text::caption(words, table), quality_name(quality));
    }

    fn show_story(&self, words: &Words, table: &ReviewTable) {
        let (parts, shots) = (&self.parts, table.shots());
        parts.working.show(shots.summary().is_none());
        parts.working.attr("max", &shots.count().to_string());
        parts.working.attr("value", &shots.count_judged().to_string());
        parts.proceed.show(shots.summary().is_some());
        // It is not the primary button while a puzzle waits for a cell, or beside a challenge's Send back.
        parts.proceed.attr(
            "class",
            if table.puzzle().map_or(!table.is_answer(), |puzzle| puzzle.is_over()) { "primary" } else { "" },
        );
        parts.proceed.say(&text::story::proceed(words, table));
        parts.tale.say(&text::story::tale(words, table));
        let steps = shots.summary().map_or(&[][..], |summary| &summary.turning_points);
        parts.turning_points.show(!steps.is_empty());
        let buttons = parts.turning_point_template.fill(&parts.turning_points, steps.len());
        for (number, (button, step)) in buttons.iter().zip(steps).enumerate() {
            button.say(&say!(words, "review.shot-number", number = step + 1));
            button.attr("aria-pressed", &(table.bookmark().puzzle == Some(number)).to_string());
        }
    }

    /// The portrait of the level that the player shot like, and the technique to practise.
    fn show_verdict(&self, words: &Words, table: &ReviewTable) {
        let (parts, at) = (&self.parts, table.bookmark());
        let is_summary = at.chapter == Chapter::Story && at.puzzle.is_none();
        let level = table.level().filter(|_| is_summary);
        parts.portrait.show(level.is_some());
        level.inspect(|level| parts.likeness.attr("href", &format!("#face-{level}")));
        let goal = table.shots().summary().and_then(|summary| summary.grade.goal()).filter(|_| is_summary);
        parts.practise.show(goal.is_some());
        if let Some(goal) = goal {
            parts.practise.attr("data-practice", goal.name());
            parts.practise_picture.attr("href", &format!("#picture-{}", goal.name()));
            parts.practise_name.say(&coach::technique(words, goal));
        }
    }

    fn show_steps(&self, words: &Words, table: &ReviewTable) {
        let (parts, step, count) = (&self.parts, table.bookmark().step, table.shots().count());
        self.show_stepper(&text::shots::step(words, table), step, count);
        parts.figures.say(&text::shots::figures(words, table).unwrap_or_default());

        let Plot { width, progress: [own, other], sinkings, good, weak } = table.plot();
        parts.chart.show(count > 0);
        parts.plot.css("--width", &width.to_string());
        parts.plot.css("--step", &step.to_string());
        parts.plot.attr("aria-valuenow", &step.to_string());
        parts.plot.attr("aria-valuemax", &count.to_string());
        parts.plot.attr("aria-valuetext", &spoken(words, table));
        for drawing in parts.plot.all("svg") {
            drawing.attr("viewBox", &format!("0 0 {width} 100"));
        }
        for (path, data) in
            parts.plot.all("path").iter().zip([&other, &own, &sinkings, &sinkings, &good, &weak])
        {
            path.attr("d", data);
        }
    }

    fn show_log(&self, words: &Words, table: &ReviewTable, sides: &[String; 2]) {
        let lines = self.log.show(words, table.game.referee.moves(), sides);
        let mut qualities = vec![None; lines.len()];
        for shot in table.shots().iter() {
            qualities[shot.index] = shot.judgement.map(|judgement| judgement.quality);
        }
        for (line, quality) in lines.iter().zip(qualities) {
            line.attr("data-quality", quality_name(quality));
        }
        self.point_in_log(&lines, table.move_in_view());
    }

    fn show_placing(&self, words: &Words, table: &ReviewTable) {
        let Some(trials) = table.trials() else { return };
        self.parts.tip.say(&text::placing::tip(words, table).unwrap_or_default());
        for (figure, level) in self.parts.lasts.all("dd").iter().zip(Level::ALL) {
            figure.say(&trials.lasts(level).map_or("…".into(), |shots| shots.to_string()));
        }
    }
}

fn quality_name(quality: Option<Quality>) -> &'static str {
    match quality {
        Some(Quality::Best) => "best",
        Some(Quality::Good) => "good",
        Some(Quality::Weak(_)) => "weak",
        None => "",
    }
}
