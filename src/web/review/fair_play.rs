//! Shows what the computer sealed, and how each check of it came out.

use seabattle_app::table::review::{Audit, ReviewTable};
use seabattle_app::text::{Words, fair_play as text};
use seabattle_engine::coach::audit::{Check, Finding};
use web_sys::HtmlElement;

use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};

elements! {
    pub(super) struct FairPlay {
        verify: HtmlElement,
        conclusion: HtmlElement,
        checks: HtmlElement,
        check_template: Template,
        fingerprint: HtmlElement,
        revealed: HtmlElement,
        copy_text: HtmlElement,
        habits: HtmlElement,
        habits_text: HtmlElement,
        copy_habits: HtmlElement,
    }
}

elements! {
    struct Line {
        element: HtmlElement,
        mark: HtmlElement,
        name: HtmlElement,
        finding: HtmlElement,
    }
}

impl FairPlay {
    pub fn show(&self, words: &Words, table: &ReviewTable) {
        let Some(commitment) = table.game.seats.commitment() else { return };
        self.fingerprint.say(commitment.fingerprint());
        self.revealed.say(&commitment.text());
        self.habits.show(commitment.habits.is_some());
        self.habits_text.say(&commitment.habits_text().unwrap_or_default());

        let findings = if let Audit::Done(findings) = &table.audit { findings.as_slice() } else { &[] };
        self.conclusion.say(&text::conclusion(words, &table.audit));
        self.conclusion.flag("data-failed", findings.iter().any(|finding| finding.is_failure()));
        let lines = self.check_template.fill(&self.checks, findings.len());
        for ((line, check), &finding) in lines.iter().map(Line::within).zip(Check::ALL).zip(findings) {
            let state = match finding {
                Finding::Passed => "passed",
                Finding::Failed | Finding::FailedAt(_) => "failed",
                Finding::NeedsHabits | Finding::OtherVersion => "unchecked",
            };
            line.element.attr("data-finding", state);
            line.mark.attr("aria-label", &text::mark(words, finding));
            line.name.say(&text::name(words, check));
            line.finding.say(&text::finding(words, check, finding, commitment, table.game.referee.moves()));
        }
    }
}
