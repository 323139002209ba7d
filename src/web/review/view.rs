//! Shows the shot in view, and what has been found of the whole game so far.

use std::rc::Rc;

use crate::coach::lessons::Quality;
use crate::table::review::Study;
use crate::text::review as words;
use crate::web::board::BoardView;
use crate::web::dom::{Markup, find, pick};
use crate::web::panels;

pub(super) fn show(study: &Study, boards: &[Rc<BoardView>; 2]) {
    let (sides, player) = (words::sides(study), study.player());
    find("#title").say(&words::title(study));
    find("#facts").say(&words::facts(study));
    find("#review").flag("data-solo", study.is_solo());
    pick("#shooter", &player.index().to_string());
    for (label, side) in find("#shooter").all("span").iter().zip(&sides) {
        label.say(side);
    }
    find("#own-key").say(&sides[player.index()]);
    find("#other-key").say(&sides[player.other().index()]);

    let position = study.position();
    for ((board, panel), owner) in
        boards.iter().zip(["#enemy-fleet", "#own-fleet"]).zip([player.other(), player])
    {
        let (name, panel) = (words::sea(study, owner), find(panel));
        board.show(&name, study.scene(owner));
        panel.find("h3").say(&name);
        if let Some(battle) = position.battle() {
            panels::show_ships_left(&panel.find(".squadron"), battle.chart(owner.other()));
        }
    }
    show_step(study);
    show_log(study, &sides);
    show_findings(study);
}

/// The shot in view, in one breath.
pub(super) fn spoken(study: &Study) -> String {
    format!("{}. {}", words::step(study), words::caption(study).join(" "))
}

fn show_step(study: &Study) {
    let ([headline, odds], status) = (words::caption(study), find("#status"));
    status.find("b").say(&headline);
    status.find("span").say(&odds);
    status.attr("data-quality", quality_name(study.judgement().map(|(_, quality)| quality)));
    find("#step").say(&words::step(study));
    // A button that was disabled outright would drop the focus.
    for (button, spent) in find("#stepper").all("button").iter().zip([0, 0, 1, 1]) {
        button.attr("aria-disabled", &(study.step() == spent * study.shots().count()).to_string());
    }

    let plot = find("#plot");
    plot.css("--step", &study.step().to_string());
    plot.attr("aria-valuenow", &study.step().to_string());
    plot.attr("aria-valuemax", &study.shots().count().to_string());
    plot.attr("aria-valuetext", &spoken(study));
}

fn show_log(study: &Study, sides: &[String; 2]) {
    let (log, lines) = (find("#log"), panels::show_log(study.game.referee.moves(), sides));
    let current = study.aim().map(|aim| aim.index);
    let mut qualities = vec![None; lines.len()];
    for (step, aim) in study.shots().aims().iter().enumerate() {
        qualities[aim.index] = study.shots().judgement(step).map(|(_, quality)| quality);
    }
    for (index, (line, quality)) in lines.iter().zip(qualities).enumerate() {
        line.attr("aria-current", &(current == Some(index)).to_string());
        line.attr("data-quality", quality_name(quality));
    }
    // It scrolls only when it must, so that a line stays under the pointer that picked it.
    if let Some(line) = current.map(|index| &lines[index]).or(lines.last()) {
        let spare = log.client_height() - line.offset_height();
        if !(0..=spare).contains(&(line.offset_top() - log.scroll_top())) {
            log.set_scroll_top(line.offset_top() - spare / 2);
        }
    }
}

/// The parts that fill in while the odds are worked out.
pub(super) fn show_findings(study: &Study) {
    let (shots, plot) = (study.shots(), study.plot());
    find("figure").show(shots.count() > 0);
    find("#plot").css("--width", &plot.width.to_string());
    for drawing in find("#plot").all("svg") {
        drawing.attr("viewBox", &format!("0 0 {} 100", plot.width));
    }
    let [own, other] = &plot.progress;
    let paths = [other, own, &plot.sinkings, &plot.sinkings, &plot.sound, &plot.costly];
    for (path, data) in find("#plot").all("path").iter().zip(paths) {
        path.attr("d", data);
    }

    let review = shots.review();
    find("#working").show(review.is_none());
    find("#working span").say(&words::progress(shots.count_judged(), shots.count()));
    find("#working progress").attr("max", &shots.count().to_string());
    find("#working progress").attr("value", &shots.count_judged().to_string());
    let figures = review.as_ref().map(|review| {
        [(review.skill.round() as usize).to_string(), words::luck(review), words::about_luck(review)]
    });
    let figures = figures.unwrap_or_else(|| ["…", "…", ""].map(String::from));
    for (place, figure) in ["#skill", "#luck", "#about-luck"].into_iter().zip(&figures) {
        find(place).say(figure);
    }

    let lessons = shots.lessons();
    find("#no-lessons").show(review.is_some() && lessons.is_empty());
    find("#no-lessons").say(&words::no_lessons(shots.count()));
    for (line, lesson) in find("#lessons").rows("#lesson-template", lessons.len()).iter().zip(&lessons) {
        if let Some((worst, _)) = shots.judgement(lesson.worst) {
            line.find("button").say(&words::lesson(lesson, &worst));
            line.find("button").attr("aria-current", &(lesson.worst == study.step()).to_string());
        }
    }
}

fn quality_name(quality: Option<Quality>) -> &'static str {
    match quality {
        Some(Quality::Best) => "best",
        Some(Quality::Sound) => "sound",
        Some(Quality::Costly(_)) => "costly",
        None => "",
    }
}
