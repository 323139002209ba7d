//! The player's level and prizes, and the figures of one kind of game: wins, bests, trends and habits.

use std::rc::Rc;

use seabattle_app::store::Summary;
use seabattle_app::store::progress::{self, Prizes};
use seabattle_app::table::record::{Figures, RecordTable, Trend};
use seabattle_app::text::{Words, coach, common, record};
use seabattle_engine::ai::Level;
use seabattle_engine::games::GameKind;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlCanvasElement, HtmlElement, HtmlSelectElement};

use super::list::day;
use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::clock::today;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::queue::on;

elements! {
    struct Parts {
        standing: HtmlElement,
        level: HtmlElement,
        likeness: HtmlElement = "#level .likeness",
        shot_like: HtmlElement,
        step: HtmlElement,
        prize: HtmlElement,
        next_prize: HtmlElement,
        stats: HtmlElement,
        streak: HtmlElement,
        run: HtmlElement,
        rule_set: HtmlElement,
        option_template: Template,
        wins: HtmlElement,
        level_template: Template,
        best_game: HtmlElement,
        fewest_shots: HtmlElement,
        charts_due: HtmlElement,
        progress: HtmlElement,
        costliest: HtmlElement,
        costliest_habit: HtmlElement,
        costliest_count: HtmlElement,
        shots: HtmlElement,
        skill: HtmlElement,
        chart_template: Template,
        habits: HtmlElement,
        habits_board: HtmlCanvasElement,
        about_habits: HtmlElement,
    }
}

elements! {
    struct LevelRow {
        element: HtmlElement,
        level: HtmlElement,
        tally: HtmlElement,
    }
}

elements! {
    struct Figure {
        latest: HtmlElement,
        chart: HtmlElement,
        about: HtmlElement,
    }
}

elements! {
    struct Chart {
        element: HtmlElement,
        line: HtmlElement,
        dots: HtmlElement,
        top: HtmlElement,
        bottom: HtmlElement,
        first: HtmlElement,
        last: HtmlElement,
    }
}

pub(super) struct FiguresView {
    parts: Parts,
    board: Rc<BoardView>,
}

impl FiguresView {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        Self { board: BoardView::of(app, &parts.habits_board), parts }
    }

    pub fn on_kind(&'static self, choose: impl Fn(GameKind) + 'static) {
        on(&self.parts.rule_set, "change", move |_: &Event| {
            if let Ok(kind) = self.chooser().value().parse() {
                choose(kind);
            }
        });
    }

    pub fn show(&self, app: &App, table: &RecordTable) {
        let (parts, words, figures) = (&self.parts, app.words(), table.figures());
        parts.standing.show(!table.games.is_empty());
        parts.stats.show(!table.games.is_empty());
        self.show_standing(words, table);
        self.show_kinds(words, &table.kinds(), figures.kind);
        self.show_wins(words, &figures);

        let games_due = figures.games_until_charts().unwrap_or_default();
        parts.charts_due.show(games_due > 0);
        parts.charts_due.say(&record::charts_due(words, games_due));
        let charted = figures.is_charted();
        parts.progress.show(charted && (figures.shots().is_some() || figures.skill().is_some()));
        self.show_trend(words, &parts.shots, figures.shots());
        self.show_trend(words, &parts.skill, figures.skill());
        let habit = figures.costliest_habit();
        parts.costliest.show(habit.is_some());
        if let Some(habit) = habit {
            parts.costliest_habit.say(&coach::habit(words, habit.total.slip));
            parts.costliest_count.say(&record::habit_count(words, &habit));
        }

        let settings = app.settings();
        let map = figures.kind.fleet_rules().map(|rules| table.ship_map(rules, &settings));
        parts.habits.show(charted && map.as_ref().is_some_and(|map| map.games > 0));
        let Some(map) = map else { return };
        parts.about_habits.say(&record::about_placing(words, map.games, settings.learn));
        self.board.show(&record::placing(words), map);
    }

    fn chooser(&self) -> &HtmlSelectElement {
        self.parts.rule_set.unchecked_ref()
    }

    fn show_standing(&self, words: &Words, table: &RecordTable) {
        let (parts, prizes) = (&self.parts, Prizes::of(&table.games));
        let mut grades = table.games.iter().rev().filter_map(Summary::fair_grade);
        let latest = grades.find_map(|grade| Some((grade.level?, grade.goal())));
        parts.level.show(latest.is_some());
        if let Some((level, goal)) = latest {
            parts.likeness.attr("href", &format!("#face-{level}"));
            parts.shot_like.say(&coach::shot_like(words, level));
            parts.step.say(&coach::step(words, level, goal));
        }
        parts.prize.say(&record::latest_prize(words, prizes));
        parts.next_prize.say(&record::next_prize(words, prizes));
        parts.streak.say(&record::streak(words, progress::streak(&table.games, today())));
        parts.run.say(&record::figure(Some(progress::longest_run(&table.games)).filter(|&run| run > 0)));
    }

    fn show_kinds(&self, words: &Words, played: &[GameKind], chosen: GameKind) {
        let parts = &self.parts;
        parts.rule_set.show(played.len() > 1);
        for (option, &kind) in parts.option_template.fill(&parts.rule_set, played.len()).iter().zip(played) {
            option.attr("value", &kind.to_string());
            option.say(&record::kind(words, kind));
        }
        self.chooser().set_value(&chosen.to_string());
    }

    fn show_wins(&self, words: &Words, figures: &Figures) {
        let rows = self.parts.level_template.fill(&self.parts.wins, Level::ALL.len());
        for (row, level) in rows.iter().map(LevelRow::within).zip(Level::ALL) {
            let tally = progress::wins(&figures.games, level);
            row.level.say(&common::level(words, level));
            row.tally.say(&record::wins(words, tally));
            row.element.css("--won", &format!("{}%", tally.won * 100 / tally.played.max(1)));
            row.element.flag("data-unplayed", tally.played == 0);
        }
        self.parts.best_game.show(figures.kind.fleet_rules().is_some());
        self.parts.fewest_shots.say(&record::figure(progress::fewest_shots(&figures.games, figures.kind)));
    }

    fn show_trend(&self, words: &Words, figure: &HtmlElement, trend: Option<Trend>) {
        figure.show(trend.is_some());
        let Some(trend) = trend else { return };
        let figure = Figure::within(figure);
        figure.latest.say(&trend.latest().to_string());
        figure.about.say(&record::about_points(words, &trend));

        let chart = Chart::within(&self.parts.chart_template.fill(&figure.chart, 1)[0]);
        chart.element.attr("aria-label", &record::describe_trend(words, &trend));
        let ([line, dots], [bottom, top]) = (trend.paths(), trend.scale());
        chart.line.attr("d", &line);
        chart.dots.attr("d", &dots);
        chart.top.say(&top.to_string());
        chart.bottom.say(&bottom.to_string());
        chart.first.say(&day(words, trend.began as f64));
        chart.last.say(&day(words, trend.ended as f64));
    }
}
