use seabattle_app::table::sea::SeaPlay;

use crate::web::game_page::GamePage;

pub type Page = GamePage<SeaPlay>;
