//! Shows the record, and the tools that export, import and clear it.

use seabattle_app::table::record::{ImportReport, RecordTable};
use seabattle_app::text::{record, transfer};
use web_sys::{HtmlElement, HtmlInputElement};

use super::figures::FiguresView;
use super::list::ListView;
use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::panels;

const FLAGSHIP_LENGTH: usize = 4;

elements! {
    pub(super) struct Parts {
        main: HtmlElement = ":scope main",
        empty: HtmlElement,
        empty_title: HtmlElement,
        invitation: HtmlElement,
        flagship: HtmlElement,
        ship_template: Template,
        where_kept: HtmlElement,
        export: HtmlElement,
        import: HtmlElement,
        clear: HtmlElement,
        file: HtmlInputElement,
        unlisted: HtmlElement,
        report: HtmlElement,
    }
}

pub(super) struct View {
    pub parts: Parts,
    pub list: ListView,
    pub figures: FiguresView,
}

impl View {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        panels::draw_ship(&parts.ship_template.fill(&parts.flagship, 1)[0], FLAGSHIP_LENGTH);
        Self { parts, list: ListView::on_page(), figures: FiguresView::new(app) }
    }

    pub fn show(&self, app: &App, table: &RecordTable) {
        let (parts, words) = (&self.parts, app.words());
        let played = !table.games.is_empty();
        parts.main.flag("data-played", played);
        parts.empty.show(!played);
        parts.clear.show(played);
        self.list.show(words, table);
        self.figures.show(app, table);

        // Say that nothing has been played only if no game can be missing from the list.
        let all_read = table.unlisted == Some(0);
        parts.empty_title.say(&record::empty(words, all_read));
        parts.invitation.show(all_read);
        let unlisted = table.unlisted.unwrap_or_default();
        parts.unlisted.show(unlisted > 0);
        parts.unlisted.say(&transfer::unlisted(words, unlisted));

        let at_risk = played && !table.is_persistent;
        parts.where_kept.say(&if at_risk {
            transfer::may_be_erased(words)
        } else {
            transfer::kept_here(words)
        });
        parts.report.flag("data-refused", matches!(table.report, Some(ImportReport::Refused(_))));
        parts.report.say(&match &table.report {
            Some(ImportReport::Reading) => transfer::importing(words),
            Some(ImportReport::Done(imported)) => transfer::imported(words, imported),
            Some(ImportReport::Refused(fault)) => transfer::refused(words, *fault),
            None => String::new(),
        });
    }
}
