//! What the parts of a page share: the settings, the language, the notices, the dialogs, the sound and the worker.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use seabattle_app::store::{Settings, Theme, name};
use seabattle_app::table::Question;
use seabattle_app::text::{Words, notice};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use super::chrome::{Dialogs, Help, Notices};
use super::dom::{Markup, media_matches, root, window};
use super::queue::{self, on};
use super::sound::{Sound, Speaker};
use super::storage::{self, Local, LocalValue};
use super::worker::Worker;
use super::{address, language};

const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

/// It lives as long as the page, so it is handed round as `&'static App`.
pub struct App {
    pub notices: &'static Notices,
    pub dialogs: Dialogs,
    pub local: Local,
    pub help: Help,
    speaker: Speaker,
    worker: Worker,
    stored: LocalValue<Settings>,
    settings: RefCell<Settings>,
    words: Cell<&'static Words>,
    /// Every catalogue fetched so far, by its language tag.
    catalogues: RefCell<HashMap<String, &'static Words>>,
    /// Whether a catalogue is being fetched.
    fetching: Cell<bool>,
    watchers: RefCell<Vec<Box<dyn Fn()>>>,
}

impl AsRef<Local> for App {
    fn as_ref(&self) -> &Local {
        &self.local
    }
}

impl App {
    pub fn start(words: &'static Words) -> &'static Self {
        let notices = Box::leak(Box::new(Notices::new(words)));
        let app: &'static Self = Box::leak(Box::new(Self {
            notices,
            dialogs: Dialogs::new(),
            local: Local::new(notices),
            help: Help::new(),
            speaker: Speaker::default(),
            worker: Worker::default(),
            stored: LocalValue::new(name::SETTINGS),
            settings: RefCell::default(),
            words: Cell::new(words),
            catalogues: RefCell::default(),
            fetching: Cell::default(),
            watchers: RefCell::default(),
        }));
        app.set_language(words);
        app.settings.replace(app.stored.load(app));

        app.help.bind(|| app.words());
        app.dialogs.bind();
        app.notices.bind();
        storage::watch(|| app.follow_settings());
        for query in [PREFERS_DARK, "(forced-colors: active)"] {
            on(&window().match_media(query).ok().flatten().unwrap_throw(), "change", |_: &Event| {
                app.refresh()
            });
        }
        // Browsers let sound start only from a click or a key.
        for gesture in ["pointerup", "keydown"] {
            on(&window(), gesture, |event: &Event| {
                if event.is_trusted() && app.settings().sound {
                    app.speaker.wake();
                }
            });
        }
        app.refresh();
        app
    }

    pub fn words(&self) -> &'static Words {
        self.words.get()
    }

    pub fn settings(&self) -> Settings {
        self.settings.borrow().clone()
    }

    pub fn change_settings(&'static self, edit: impl FnOnce(&mut Settings)) {
        self.sync_settings();
        let mut settings = self.settings();
        edit(&mut settings);
        self.settings.replace(settings);
        self.sync_settings();
        self.refresh();
    }

    /// Takes up settings that another tab or an import has stored.
    pub fn follow_settings(&'static self) {
        if self.sync_settings() {
            self.refresh();
        }
    }

    fn sync_settings(&self) -> bool {
        self.stored.sync(self, &mut self.settings.borrow_mut())
    }

    /// Calls `refresh` whenever a setting changes, the language and the theme included.
    pub fn watch(&self, refresh: impl Fn() + 'static) {
        self.watchers.borrow_mut().push(Box::new(refresh));
    }

    /// Has `question` answered off the page's thread. Replies come in order, and never before this returns.
    pub fn ask_worker<Q: Question>(&'static self, question: &Q, reply: impl FnOnce(Q::Answer) + 'static) {
        self.worker.ask(question, reply);
    }

    pub fn play(&self, sound: Sound) {
        if self.settings().sound {
            self.speaker.play(sound);
        }
    }

    /// The choice is kept only once its catalogue has come.
    pub async fn choose_language(&'static self, tag: String) {
        if !self.catalogues.borrow().contains_key(&tag) {
            let Some(words) = language::fetch(&tag).await else {
                return self.notices.show(notice::no_language);
            };
            self.catalogues.borrow_mut().insert(tag.clone(), words);
        }
        self.notices.withdraw(&notice::no_language);
        // Left in the address, the old language would win again.
        address::drop_language();
        self.change_settings(|settings| settings.language = Some(tag));
    }

    fn set_language(&self, words: &'static Words) {
        self.words.set(words);
        self.catalogues.borrow_mut().insert(words.tag.clone(), words);
        language::translate_page(words);
        self.notices.set_language(words);
    }

    /// Changes to the language that is wanted, fetching its catalogue first if need be.
    fn follow_language(&'static self) {
        let wanted = language::wanted(self.settings().language.as_deref());
        let fetched = self.catalogues.borrow().get(&wanted).copied();
        match fetched {
            Some(words) if words.tag != self.words().tag => self.set_language(words),
            None if !self.fetching.replace(true) => queue::spawn(async move {
                let fetched = language::fetch(&wanted).await;
                self.fetching.set(false);
                match fetched {
                    Some(words) => {
                        self.set_language(words);
                        self.refresh();
                    }
                    None => self.notices.once(notice::no_language),
                }
            }),
            _ => {}
        }
    }

    fn refresh(&'static self) {
        let settings = self.settings();
        let dark = settings.theme.map_or_else(|| media_matches(PREFERS_DARK), |theme| theme == Theme::Dark);
        root().attr("data-theme", if dark { "dark" } else { "light" });
        self.follow_language();
        self.words().letters.set(settings.letters);
        self.watchers.borrow().iter().for_each(|refresh| refresh());
    }
}
