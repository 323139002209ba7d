//! The two seas, each under the name of its owner.

use std::rc::Rc;

use seabattle_app::table::play::{Moment, Phase};
use seabattle_app::table::sea::{Intent, Sea, SeaTable};
use seabattle_app::text::sea_page::battle;
use seabattle_app::text::{Words, seats};
use web_sys::{HtmlCanvasElement, HtmlElement};

use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::panels::Squadron;
use crate::web::sea_page::Page;

elements! {
    struct Seas {
        own_sea: HtmlElement,
        enemy_sea: HtmlElement,
    }
}

elements! {
    struct Parts {
        element: HtmlElement,
        fleet: HtmlElement,
        owner: HtmlElement,
        afloat: HtmlElement,
        squadron: HtmlElement,
        board: HtmlElement,
        canvas: HtmlCanvasElement = ".board canvas",
        banner: HtmlElement,
        banner_news: HtmlElement,
        banner_last: HtmlElement,
    }
}

struct SeaView {
    parts: Parts,
    board: Rc<BoardView>,
    squadron: Squadron,
}

/// The nearer and the farther.
pub struct Boards([SeaView; 2]);

impl Boards {
    pub fn new(app: &'static App) -> Self {
        let Seas { own_sea, enemy_sea } = Seas::on_page();
        Self([own_sea, enemy_sea].map(|sea| {
            let parts = Parts::within(&sea);
            SeaView {
                board: BoardView::of(app, &parts.canvas),
                squadron: Squadron::of(&parts.squadron),
                parts,
            }
        }))
    }

    pub fn bind(&self, page: &'static Page) {
        for (view, is_near) in self.0.iter().zip([true, false]) {
            view.board.listen(move |gesture| {
                let near = page.table(SeaTable::near_side);
                page.act(Intent::Board(if is_near { near } else { near.other() }, gesture));
            });
        }
    }

    /// Where ships are placed.
    pub fn near(&self) -> &Rc<BoardView> {
        &self.0[0].board
    }

    pub fn show(&self, words: &Words, table: &SeaTable) {
        for (view, sea) in self.0.iter().zip(table.seas()) {
            view.parts.element.show(sea.is_some());
            match sea {
                Some(sea) => view.show(words, table, sea),
                None => view.board.clear(),
            }
        }
    }

    /// Redraws what follows the pointer.
    pub fn hover(&self, table: &SeaTable) {
        for (view, sea) in self.0.iter().zip(table.seas()) {
            if let Some(sea) = sea {
                view.board.hover(sea.scene);
            }
        }
    }

    pub fn reset_cursors(&self) {
        self.0.iter().for_each(|view| view.board.reset_cursor());
    }

    pub fn focus_main(&self, table: &SeaTable) {
        self.focus_where(table, &|sea| sea.is_main);
    }

    /// Between two friends, the keys go to whichever board is fired at.
    pub fn follow_the_turn(&self, table: &SeaTable) {
        if table.seats().share_a_screen() && self.0.iter().any(|view| view.board.has_focus()) {
            self.focus_where(table, &|sea| sea.under_fire);
        }
    }

    fn focus_where(&self, table: &SeaTable, wanted: &dyn Fn(&Sea) -> bool) {
        for (view, sea) in self.0.iter().zip(table.seas()) {
            if sea.as_ref().is_some_and(wanted) {
                view.board.focus();
            }
        }
    }
}

impl SeaView {
    fn show(&self, words: &Words, table: &SeaTable, sea: Sea) {
        let (parts, name) = (&self.parts, seats::fleet(words, &table.seats(), sea.owner));
        parts.element.flag("data-main", sea.is_main);
        parts.element.flag("data-under-fire", sea.under_fire);
        parts.board.set_class_name(if sea.is_main { "board ruled" } else { "board" });
        parts
            .board
            .flag("data-target", table.game().is_some_and(|game| game.mover() == Some(sea.owner.other())));
        self.board.take_drags(matches!(table.phase(), Phase::Placing(_)));
        self.board.show(&name, sea.scene);

        parts.fleet.show(table.game().is_some());
        let chart = table.game().map(|game| game.sea_of(sea.owner));
        let afloat = chart.map_or(0, |chart| chart.afloat().len());
        if let Some(chart) = chart {
            parts.owner.say(&name);
            parts.afloat.say(&battle::afloat(words, afloat));
            parts.afloat.flag("data-last", afloat == 1);
            self.squadron.show(words, chart);
        }

        let banner = match table.phase() {
            Phase::Playing(turn) if turn.moment() == Some(Moment::Sinking) => {
                battle::banner(words, &turn.game, sea.owner)
            }
            _ => None,
        };
        parts.banner.show(banner.is_some());
        parts.banner_news.say(&banner.unwrap_or_default());
        parts.banner_last.show(afloat == 1);
        // It goes over the half of the board that the wreck is not in.
        let shot = table
            .game()
            .and_then(|game| Some((game.moves().last()?.cell.row(), game.position.rules().size())));
        parts.banner.flag("data-low", shot.is_some_and(|(row, size)| (row as usize) < size / 2));
    }
}
