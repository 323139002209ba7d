//! Shows the list of games and the figures beside it.

use std::rc::Rc;

use super::{LEAVES, Report};
use crate::ai::Level;
use crate::table::record::{RecordTable, Trend};
use crate::text::{self, record as words, transfer};
use crate::web::board::BoardView;
use crate::web::chrome::address;
use crate::web::dom::{Markup, find};
use crate::web::history::Imported;
use crate::web::{settings, today};

pub(super) fn show(table: &RecordTable, board: &Rc<BoardView>, unlisted: usize) {
    let played = !table.games.is_empty();
    find("#empty").show(!played);
    for part in ["#past", "#standing", "#progress", "#habits", "#clear"] {
        find(part).show(played);
    }
    find("#unlisted").show(unlisted > 0);
    find("#unlisted").say(&transfer::left_out(unlisted));
    show_games(table);
    show_standing(table);

    let shots = table.shots().map(|(rules, trend)| (trend, words::about_shots(rules)));
    show_trend("#shots", shots);
    show_trend("#skill", table.skill().map(|trend| (trend, words::about_skill())));

    let settings = settings::get();
    let (remembered, heat) = table.habits(settings.forgotten_at);
    find("#about-habits").say(&words::about_habits(remembered, settings.learn));
    board.show(&words::habits_name(), heat);
}

/// An empty list is no clean page if there may be games that this version cannot read.
pub(super) fn show_unread(unread: bool) {
    find("#unread").show(unread);
    find("#empty").all(".if-read").iter().for_each(|part| part.show(!unread));
}

pub(super) fn show_report(report: Option<Report>) {
    find("#report").flag("data-refused", matches!(report, Some(Report::Refused(_))));
    find("#report").say(&match report {
        Some(Report::Reading) => transfer::importing(),
        Some(Report::Done(Imported { added, known, adopted, set_aside })) => {
            transfer::imported(added, known, adopted, set_aside)
        }
        Some(Report::Refused(fault)) => transfer::refused(fault),
        None => String::new(),
    });
}

fn show_games(table: &RecordTable) {
    let (games, review) = (table.listed(), address("review.html"));
    for (row, game) in find("#games").rows("#game-template", games.len()).iter().zip(games.iter().rev()) {
        let (outcome, success) = words::outcome(game);
        row.find("a").attr("href", &format!("{review}#game={}", game.id));
        row.find("b").say(&words::opponent(game));
        row.find(".outcome").say(&outcome);
        row.flag("data-success", success);
        row.find("small").say(&words::details(game));
        row.find("button").attr("data-game", &game.id);
        row.find("button").attr("aria-label", &format!("{}: {}", words::delete(), words::game_name(game)));
    }
    find("#count").say(&words::games(table.games.len()));
    find("#pager").show(table.last_page() > 0);
    find("#page").say(&words::page(table));
    for (button, leaf) in LEAVES {
        find(button).attr("aria-disabled", &(table.page_after(leaf) == table.page()).to_string());
    }
}

fn show_standing(table: &RecordTable) {
    for (row, level) in find("#wins").rows("#level-template", Level::ALL.len()).iter().zip(Level::ALL) {
        let (won, played) = table.wins(level);
        row.find("dt").say(&text::level(level));
        row.find("dd").say(&words::wins((won, played)));
        row.css("--won", &format!("{}%", won * 100 / played.max(1)));
        row.flag("data-unplayed", played == 0);
    }
    find("#streak").say(&words::streak(table.streak(today())));
}

fn show_trend(figure: &str, trend: Option<(Trend, String)>) {
    let figure = find(figure);
    figure.flag("data-empty", trend.is_none());
    let Some((trend, about)) = trend else { return };
    let chart = figure.find(".chart").rows("#chart-template", 1).remove(0);
    chart.attr("aria-label", &words::describe_trend(&trend));
    for (path, data) in chart.all("path").iter().zip(&trend.paths()) {
        path.attr("d", data);
    }
    let ([bottom, top], [first, last]) = (trend.scale(), trend.span);
    let labels = [top.to_string(), bottom.to_string(), words::date(first), words::date(last)];
    chart.all("span").iter().zip(&labels).for_each(|(label, text)| label.say(text));
    figure.find("strong").say(&trend.latest().to_string());
    figure.find(".about").say(&format!("{about} {}", words::about_points(&trend)));
}
