//! Things to tell the player that never block play.

use std::cell::{Cell, RefCell};

use seabattle_app::text::Words;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlElement};

use crate::web::dom::{Markup, root};
use crate::web::elements::{Elements, Template, elements};
use crate::web::queue::{on, on_resize};

/// How many announcements stay in the page for a screen reader to catch up on.
const ANNOUNCEMENTS_KEPT: usize = 12;

elements! {
    struct Parts {
        notices: HtmlElement,
        notice_lines: HtmlElement,
        rescue: HtmlElement,
        allow_alerts: HtmlElement,
        dismiss: HtmlElement,
        announcer: HtmlElement,
        line_template: Template,
    }
}

/// Kept as a function, so that a notice follows the language.
type Wording = Box<dyn Fn(&Words) -> String>;

/// The button that comes with a notice.
#[derive(Clone, Copy, PartialEq)]
enum Button {
    Export,
    AllowAlerts,
}

struct Notice {
    wording: Wording,
    button: Option<Button>,
    showing: bool,
}

pub struct Notices {
    parts: Parts,
    words: Cell<&'static Words>,
    /// Each notice since the page opened.
    all: RefCell<Vec<Notice>>,
    /// What had the focus before the Dismiss button, which vanishes when it is pressed.
    came_from: RefCell<Option<HtmlElement>>,
}

impl Notices {
    pub(in crate::web) fn new(words: &'static Words) -> Self {
        Self {
            parts: Parts::on_page(),
            words: Cell::new(words),
            all: RefCell::default(),
            came_from: RefCell::default(),
        }
    }

    /// Sets what the button of [`Self::offer_export`] does.
    pub(in crate::web) fn on_export(&self, export: impl Fn() + 'static) {
        self.parts.rescue.on_click(export);
    }

    /// Sets what the button of [`Self::offer_alerts`] does.
    pub(in crate::web) fn on_allow_alerts(&self, allow: impl Fn() + 'static) {
        self.parts.allow_alerts.on_click(allow);
    }

    pub(in crate::web) fn bind(&'static self) {
        // The boards give up its height, so that it pushes nothing out of view.
        on_resize(&self.parts.notices, || {
            root().css("--notice-height", &format!("{}px", self.parts.notices.offset_height()));
        });
        on(&self.parts.dismiss, "focus", |event: &FocusEvent| {
            self.came_from.replace(event.related_target().map(JsCast::unchecked_into));
        });
        self.parts.dismiss.on_click(|| {
            self.came_from.take().inspect(Markup::take_focus);
            self.all.borrow_mut().iter_mut().for_each(|notice| notice.showing = false);
            self.draw();
        });
    }

    pub(in crate::web) fn set_language(&self, words: &'static Words) {
        self.words.set(words);
        self.draw();
    }

    /// Shows a notice, even one that was dismissed before.
    pub fn show(&self, wording: impl Fn(&Words) -> String + 'static) {
        self.withdraw(&wording);
        self.once(wording);
    }

    /// Shows a notice, unless it was shown since the page opened.
    pub fn once(&self, wording: impl Fn(&Words) -> String + 'static) {
        self.add(Box::new(wording), None);
    }

    /// Shows a notice once, with a button that exports everything.
    pub fn offer_export(&self, wording: impl Fn(&Words) -> String + 'static) {
        self.add(Box::new(wording), Some(Button::Export));
    }

    /// Shows a notice once, with a button that turns on turn alerts.
    pub fn offer_alerts(&self, wording: impl Fn(&Words) -> String + 'static) {
        self.add(Box::new(wording), Some(Button::AllowAlerts));
    }

    /// Takes down a notice that no longer holds.
    pub fn withdraw(&self, wording: &dyn Fn(&Words) -> String) {
        self.all.borrow_mut().retain(|notice| !self.says(notice, wording));
        self.draw();
    }

    /// Tells a screen reader. Each call adds a line, because a live region does not repeat the same text.
    pub fn announce(&self, text: &str) {
        self.keep_announcements(ANNOUNCEMENTS_KEPT);
        let line = self.parts.line_template.copy();
        line.say(text);
        self.parts.announcer.add(&line);
    }

    /// Leaves nothing for the next person at the screen to read back.
    pub fn forget_announcements(&self) {
        self.keep_announcements(0);
    }

    fn keep_announcements(&self, count: usize) {
        self.parts.announcer.all("p").iter().rev().skip(count).for_each(|old| old.remove());
    }

    fn says(&self, notice: &Notice, wording: &dyn Fn(&Words) -> String) -> bool {
        (notice.wording)(self.words.get()) == wording(self.words.get())
    }

    fn add(&self, wording: Wording, button: Option<Button>) {
        if !self.all.borrow().iter().any(|notice| self.says(notice, &wording)) {
            self.all.borrow_mut().push(Notice { wording, button, showing: true });
            self.draw();
        }
    }

    fn draw(&self) {
        let all = self.all.borrow();
        let showing: Vec<&Notice> = all.iter().filter(|notice| notice.showing).collect();
        self.parts.notices.flag("data-empty", showing.is_empty());
        for (element, button) in
            [(&self.parts.rescue, Button::Export), (&self.parts.allow_alerts, Button::AllowAlerts)]
        {
            element.show(showing.iter().any(|notice| notice.button == Some(button)));
        }
        let lines = self.parts.line_template.fill(&self.parts.notice_lines, showing.len());
        for (line, notice) in lines.iter().zip(showing) {
            line.say(&(notice.wording)(self.words.get()));
        }
    }
}
