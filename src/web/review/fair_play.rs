//! Shows what the computer sealed, and how each check of it came out.

use crate::coach::audit::Verdict;
use crate::table::review::Study;
use crate::text::fair_play as words;
use crate::web::dom::{Markup, find};

pub(super) fn show(study: &Study) {
    find("#fair-play").show(study.commitment().is_some());
    find("#to-fair-play").show(study.commitment().is_some());
    let Some(commitment) = study.commitment() else { return };
    find("#fingerprint").say(commitment.fingerprint());
    find("#revealed").say(&commitment.text());
    find("#habits").show(commitment.habits.is_some());
    find("#habits pre").say(&commitment.habits_text().unwrap_or_default());

    let verdicts = study.audit().map_or(Vec::new(), |audit| audit.verdicts().into());
    find("#conclusion").say(&study.audit().map_or(String::new(), |_| words::conclusion(&verdicts)));
    for (line, (check, verdict)) in
        find("#checks").rows("#check-template", verdicts.len()).iter().zip(verdicts)
    {
        let state = match verdict {
            Verdict::Passed => "passed",
            Verdict::Failed(_) => "failed",
            _ => "unchecked",
        };
        line.attr("data-verdict", state);
        line.find("svg").attr("aria-label", &words::mark(verdict));
        line.find("b").say(&words::name(check));
        line.find("span").say(&words::finding(check, verdict, commitment, study.game.referee.moves()));
    }
}
