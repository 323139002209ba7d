//! The analysis page: it carries marks and text to the table, and shows the odds.

mod controls;
mod view;

use std::cell::RefCell;

use seabattle_app::store::{AnalysisBoard, name};
use seabattle_app::table::Gesture;
use seabattle_app::table::analysis::{AnalysisTable, Intent};
use seabattle_app::text::chart;
use view::View;

use super::app::App;
use super::storage::{self, LocalValue};

struct Page {
    app: &'static App,
    view: View,
    stored: LocalValue<AnalysisBoard>,
    table: RefCell<AnalysisTable>,
}

pub(super) fn open(app: &'static App) {
    let stored = LocalValue::new(name::ANALYSIS);
    let table = RefCell::new(AnalysisTable::new(stored.load(app)));
    let page: &'static Page = Box::leak(Box::new(Page { app, view: View::new(app), stored, table }));
    controls::bind(&page.view, &page.table, |intent| page.act(intent));
    app.watch(|| page.view.show(&page.table.borrow()));
    storage::watch(|| {
        page.sync();
        page.ask_and_show();
    });
    page.ask_and_show();
}

impl Page {
    fn act(&'static self, intent: Intent) {
        // Pointing changes nothing that is stored, and only the board shows it.
        if matches!(intent, Intent::Board(Gesture::Point(_)) | Intent::Preview(_)) {
            self.table.borrow_mut().act(intent);
            return self.view.board.hover(self.table.borrow().scene());
        }
        self.sync();
        let marked = self.table.borrow_mut().act(intent);
        self.sync();
        if let Some(cell) = marked {
            self.app.notices.announce(&chart::describe(self.app.words(), &self.table.borrow().scene(), cell));
        }
        self.ask_and_show();
    }

    /// Stores this tab's changes, and takes up those of another.
    fn sync(&self) {
        let mut board = self.table.borrow().board().clone();
        if self.stored.sync(self.app, &mut board) {
            self.table.borrow_mut().adopt(board);
        }
    }

    /// Follows each change of the table: asks for the odds that it now lacks, and shows it.
    fn ask_and_show(&'static self) {
        if let Some(question) = self.table.borrow_mut().next_question() {
            self.app.ask_worker(&question, |odds| {
                self.table.borrow_mut().take_answer(odds);
                self.ask_and_show();
            });
        }
        self.view.show(&self.table.borrow());
    }
}
