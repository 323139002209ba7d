//! Draws the benchmark's results as SVG.

use seabattle::{Ai, Cells, Chart, Level, Rules};

use crate::trials::Mean;

const INK: &str = "#1f3a7a";

fn svg(width: u32, height: u32, title: &str, parts: &[String]) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         font-family='sans-serif' font-size='13' text-anchor='middle' fill='{INK}'>\n<title>{title}</title>\n\
         <rect width='100%' height='100%' rx='8' fill='#fcfaf3'/>\n{}\n</svg>\n",
        parts.join("\n")
    )
}

fn text(x: f64, y: f64, attributes: &str, words: impl ToString) -> String {
    format!("<text x='{x:.0}' y='{y:.0}' {attributes}>{}</text>", words.to_string())
}

/// The chance of a hit with the first shot, under each rule set.
pub fn opening_odds() -> String {
    const SIDE: f64 = 32.0;
    let mut parts = Vec::new();
    for (left, rules) in [(40.0, Rules::Classic), (410.0, Rules::International)] {
        let odds = Ai::odds(&Chart::new(rules)).expect("an empty sea fits a fleet");
        let place = |column: i32, row: i32| (left + SIDE * f64::from(column), 60.0 + SIDE * f64::from(row));
        parts.push(text(
            left + 5.0 * SIDE,
            26.0,
            "font-weight='bold'",
            format!("Chance of a hit, %: {rules} rules"),
        ));
        for (line, letter) in (0..).zip('A'..='J') {
            let (x, y) = place(line, line);
            parts.extend([text(x + 16.0, 53.0, "", letter), text(left - 13.0, y + 20.0, "", line + 1)]);
        }
        for cell in Cells::SEA.iter() {
            let ((x, y), percent) = (place(cell.column(), cell.row()), 100.0 * odds.at(cell));
            let depth = ((percent - 6.0) / 20.0).powi(2);
            parts.push(format!("<rect x='{x}' y='{y}' width='31' height='31' opacity='{depth:.2}'/>"));
            let colour = if depth > 0.55 { "fill='#fff'" } else { "" };
            parts.push(text(x + 15.5, y + 20.0, colour, format!("{percent:.0}")));
        }
    }
    svg(750, 400, "The odds before the first shot", &parts)
}

/// For each level, the share of fleets that it has sunk after each number of shots.
pub fn shots_by_level(games: &[(Level, Vec<f64>)]) -> String {
    let x = |shots: f64| 60.0 + (shots - 20.0) * 8.25;
    let y = |share: f64| 330.0 - 280.0 * share;
    let mut parts = vec![
        text(390.0, 28.0, "font-weight='bold'", "Fleets sunk, over the five styles"),
        text(390.0, 370.0, "", "Shots"),
    ];
    let rule = |path: String| format!("<path d='{path}' stroke='{INK}' opacity='0.15'/>");
    for shots in (20..=100).step_by(10).map(f64::from) {
        parts.extend([rule(format!("M{} 50V330", x(shots))), text(x(shots), 349.0, "", shots)]);
    }
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let label = text(52.0, y(share) + 4.0, "text-anchor='end'", format!("{}%", 100.0 * share));
        parts.extend([rule(format!("M60 {}H720", y(share))), label]);
    }
    let pens = [(INK, "none"), ("#c2402f", "9 4"), ("#23794f", "3 3"), ("#767676", "12 3 3 3")];
    for (line, ((level, lengths), (colour, dashes))) in (0..).zip(games.iter().rev().zip(pens)) {
        let share =
            |shots| lengths.iter().filter(|&&length| length <= shots).count() as f64 / lengths.len() as f64;
        let point = |shots| format!("{:.1} {:.1}", x(shots), y(share(shots)));
        let curve: Vec<String> = (20..=100).map(f64::from).map(point).collect();
        let key = 72.0 + 21.0 * f64::from(line);
        parts.push(format!(
            "<path d='M{}M72 {key}h30' fill='none' stroke='{colour}' stroke-width='2.5' stroke-dasharray='{dashes}'/>",
            curve.join(" ")
        ));
        let label = format!("{level}, mean {:.1}", Mean::of(lengths.iter().copied()).value);
        parts.push(text(110.0, key + 4.0, &format!("text-anchor='start' fill='{colour}'"), label));
    }
    svg(750, 385, "Shots to sink a fleet, by level", &parts)
}
