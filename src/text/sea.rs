//! What the sea battle page says while a game is set up and played.

use super::{board, counted, shots};
use crate::ai::Level;
use crate::game::{Player, Status};
use crate::referee::Move;
use crate::sea_battle::{Heading, Rules};
use crate::store::{Match, Mode, SlotName};
use crate::table::sea::{Remark, Screen, SeaTable};

/// What the two sides of a game are called in its log.
pub fn sides(mode: &Mode) -> [String; 2] {
    match mode {
        Mode::Friend { names } => Player::BOTH.map(|player| friend(names, player)),
        _ => [say!("You", "Вы"), say!("Computer", "Компьютер")],
    }
}

pub fn friend(names: &[String; 2], player: Player) -> String {
    let (name, number) = (&names[player.index()], player.index() + 1);
    if name.is_empty() { say!("Player {number}", "Игрок\u{a0}{number}") } else { name.clone() }
}

/// The heading of a player's sea.
pub fn sea(mode: Option<&Mode>, owner: Player) -> String {
    match (mode, owner) {
        (Some(Mode::Friend { names }), _) => {
            let name = friend(names, owner);
            say!("{name}'s fleet", "Флот: {name}")
        }
        (_, Player::First) => say!("Your fleet", "Ваш флот"),
        (Some(Mode::Computer(commitment)), _) => match commitment.level() {
            Level::Cadet => say!("The cadet's fleet", "Флот юнги"),
            Level::Mate => say!("The mate's fleet", "Флот мичмана"),
            Level::Captain => say!("The captain's fleet", "Флот капитана"),
            Level::Admiral => say!("The admiral's fleet", "Флот адмирала"),
        },
        (Some(Mode::Daily { .. }), _) => say!("The daily fleet", "Флот дня"),
        _ => say!("The hidden fleet", "Спрятанный флот"),
    }
}

pub fn afloat(ships: usize) -> String {
    say!("{ships} left", "ещё {ships}")
}

/// What is stamped on a finished game.
pub fn stamp(game: &Match) -> String {
    match &game.seats.mode() {
        _ if game.status() == crate::game::Status::Won(Player::Second) && !game.seats.share_a_screen() => {
            say!("Defeat", "Поражение")
        }
        Mode::Daily { .. } | Mode::Challenge => say!("All sunk", "Потоплен"),
        _ => say!("Victory", "Победа"),
    }
}

pub fn status(table: &SeaTable) -> String {
    let news = match (table.screen(), table.remark()) {
        (Screen::Placing, Some(remark)) if !remark.is_progress() => {
            return self::remark(remark);
        }
        (_, Some(remark)) => Some(self::remark(remark)),
        (Screen::Battle, None) => table.game().and_then(last_shots),
        _ => None,
    };
    news.map_or_else(|| prompt(table), |news| format!("{news} {}", prompt(table)))
}

/// The latest shot. Under the computer's answer, the player's own stays in view too.
fn last_shots(game: &Match) -> Option<String> {
    let moves = game.referee.moves();
    let last = moves.last()?;
    let answered = matches!(game.seats.mode(), Mode::Computer(_)) && last.player == Player::Second;
    let own = moves.iter().rfind(|own| answered && own.player == Player::First);
    Some(own.map(|own| shot(game, own) + " ").unwrap_or_default() + &shot(game, last))
}

pub fn shot(game: &Match, shot: &Move) -> String {
    let ending = if shot.outcome.struck() { '!' } else { '.' };
    format!("{}{ending}", board::shot(&sides(&game.seats.mode())[shot.player.index()], shot))
}

/// What happens next, or how it ended.
pub fn prompt(table: &SeaTable) -> String {
    let Some(game) = table.game() else { return setup_prompt(table) };
    match (game.referee.status(), &game.seats.mode()) {
        (Status::Turn(player), Mode::Friend { names }) => {
            let name = friend(names, player);
            say!("{name}'s turn.", "Стреляет {name}.")
        }
        (Status::Turn(Player::Second), _) => say!("The computer's turn.", "Ход компьютера."),
        (Status::Turn(_), Mode::Computer(_)) => say!("Your turn.", "Ваш ход."),
        (Status::Turn(_), _) if game.referee.moves().is_empty() => {
            say!(
                "Sink the fleet in as few shots as you can.",
                "Потопите флот, потратив как можно меньше выстрелов."
            )
        }
        (Status::Turn(_), _) => say!("Fire again.", "Стреляйте дальше."),
        _ => verdict(game),
    }
}

fn setup_prompt(table: &SeaTable) -> String {
    let [placer, other] = [table.placer(), table.placer().other()].map(|player| friend(&table.names, player));
    let untouched = table.slot().setup.fleet.ships().is_empty();
    match (table.screen(), table.on_offer(), table.mode) {
        (Screen::Cover, ..) => say!(
            "{placer} places ships. {other}, look away!",
            "Корабли ставит {placer}. {other}, отвернитесь!"
        ),
        (_, None, _) => say!("The fleet is ready.", "Флот готов."),
        (.., SlotName::Computer) if untouched => {
            say!("Place your ships, or press Quick start.", "Расставьте корабли или нажмите «Быстрый старт».")
        }
        (.., SlotName::Challenge) if untouched => {
            say!(
                "Hide a fleet, and dare a friend to sink it.",
                "Спрячьте флот, и пусть друг попробует его потопить."
            )
        }
        _ if untouched => say!("{placer}, place your ships.", "{placer}, расставьте корабли."),
        (_, Some((length, _)), _) => {
            let ship = board::ship_of(length);
            say!("Next: a {ship}.", "Теперь {ship}.")
        }
    }
}

fn verdict(game: &Match) -> String {
    let (resigned, fired) = (game.referee.resigned().is_some(), game.referee.moves().len());
    let winner =
        if game.referee.status() == Status::Won(Player::First) { Player::First } else { Player::Second };
    let spent = shots(fired);
    match (&game.seats.mode(), winner) {
        (Mode::Friend { names }, _) => {
            let name = friend(names, winner);
            say!("{name} wins!", "Побеждает {name}!")
        }
        (Mode::Computer(_), Player::First) => {
            say!("You win! The whole fleet is sunk.", "Победа! Весь флот потоплен.")
        }
        (Mode::Computer(_), _) if resigned => {
            say!("You resigned. The computer wins.", "Вы сдались. Победил компьютер.")
        }
        (Mode::Computer(_), _) => {
            say!("The computer wins: your fleet is sunk.", "Победил компьютер: ваш флот потоплен.")
        }
        _ if resigned => {
            say!("You gave up. Here is where the ships were.", "Вы сдались. Вот где стояли корабли.")
        }
        (&Mode::Daily { admiral, .. }, _) if fired < admiral => {
            say!("Sunk in {spent}. You beat the admiral!", "Флот потоплен за {spent}. Вы обошли адмирала!")
        }
        (&Mode::Daily { admiral, .. }, _) if fired == admiral => {
            say!("Sunk in {spent}, level with the admiral.", "Флот потоплен за {spent}, вровень с адмиралом.")
        }
        (Mode::Daily { admiral, .. }, _) => {
            say!(
                "Sunk in {spent}. The admiral took {admiral}.",
                "Флот потоплен за {spent}. Адмиралу хватило {admiral}."
            )
        }
        (Mode::Challenge, _) => say!("You sank the fleet in {spent}!", "Флот потоплен за {spent}!"),
    }
}

fn remark(remark: Remark) -> String {
    let subject = match remark {
        Remark::Placed(ship) | Remark::Removed(ship) | Remark::Selected(ship) | Remark::Lifted(ship) => {
            board::ship(ship)
        }
        Remark::AlreadyFired(cell) | Remark::KnownWater(cell) => board::cell(cell),
        Remark::Picked(length) => board::ship_of(length),
        _ => remark.ship_in_the_way().map(board::ship).unwrap_or_default(),
    };
    match remark {
        Remark::Placed(_) => say!("Placed at {subject}.", "Корабль стоит на {subject}."),
        Remark::Removed(_) => say!("Removed the ship at {subject}.", "Корабль с {subject} убран."),
        Remark::Selected(_) => {
            say!(
                "There is a ship at {subject}: drag, rotate or remove it.",
                "На {subject} стоит корабль: перетащите, поверните или уберите его."
            )
        }
        Remark::Lifted(_) => say!(
            "Picked up {subject}. Arrows move it, Enter sets it down.",
            "Корабль {subject} взят. Стрелки двигают, Enter ставит."
        ),
        Remark::Heading(Heading::Across) => {
            say!("The ship in hand is horizontal.", "Корабль встанет по горизонтали.")
        }
        Remark::Heading(Heading::Down) => {
            say!("The ship in hand is vertical.", "Корабль встанет по вертикали.")
        }
        Remark::Picked(_) => say!("Choose a place for the {subject}.", "Выберите, где встанет {subject}."),
        Remark::Shuffled => say!("Placed at random.", "Расставлено случайно."),
        Remark::Reused => say!("Placed as last time.", "Расставлено как в прошлый раз."),
        Remark::Cleared => say!("Board cleared.", "Поле очищено."),
        Remark::Overlaps(_) => {
            say!("It would overlap the ship at {subject}.", "Место занято кораблём {subject}.")
        }
        Remark::Touches(_) => {
            say!(
                "Ships may not touch: it is too close to {subject}.",
                "Корабли не должны касаться: слишком близко к {subject}."
            )
        }
        Remark::NoRoomToTurn(_) => {
            say!("No room to rotate: {subject} is in the way.", "Не повернуть: мешает корабль {subject}.")
        }
        Remark::NothingSelected => {
            say!("Choose a ship on the board first.", "Сначала выберите корабль на поле.")
        }
        Remark::NoRoomForTheRest => {
            say!(
                "The other ships cannot fit. Move or remove one.",
                "Остальным кораблям не хватит места. Передвиньте или уберите один."
            )
        }
        Remark::AlreadyFired(_) => say!("You already fired at {subject}.", "В {subject} вы уже стреляли."),
        Remark::KnownWater(_) => say!(
            "{subject} is water: it is beside a sunk ship.",
            "{subject} — вода: рядом потопленный корабль."
        ),
        Remark::WrongBoard => say!("That is your own sea.", "Это ваше собственное поле."),
    }
}

pub fn about_level(level: Level) -> String {
    match level {
        Level::Cadet => say!("Fires at random.", "Стреляет наугад."),
        Level::Mate => {
            say!("Finishes what it wounds, but searches carelessly.", "Добивает раненых, но ищет небрежно.")
        }
        Level::Captain => {
            say!("Fires where the most ships could fit.", "Бьёт туда, где поместится больше кораблей.")
        }
        Level::Admiral => say!(
            "Weighs every fleet, and hides its own well.",
            "Взвешивает все расстановки и умело прячет свою."
        ),
    }
}

pub fn chosen_level(level: Level) -> String {
    let level = super::level(level);
    say!("Level: {level}", "Уровень: {level}")
}

/// `games` is `None` when learning is switched off.
pub fn about_habits(games: Option<usize>) -> String {
    match games {
        None => say!("Learning your habits is off in the menu.", "Изучение ваших привычек выключено в меню."),
        Some(0) => say!(
            "It will learn your habits; the menu can stop that.",
            "Будет изучать ваши привычки; это отключается в меню."
        ),
        Some(games) => {
            let games = counted(games, ["game", "games"], ["игру", "игры", "игр"]);
            say!(
                "It has studied {games} of yours; the menu can stop that.",
                "Изучил {games} с вами; это отключается в меню."
            )
        }
    }
}

pub fn about_rules(rules: Rules) -> String {
    match rules {
        Rules::Classic => say!(
            "Ten ships that never touch. Hit, and you fire again.",
            "Десять кораблей, касаться нельзя. Попали — стреляйте снова."
        ),
        Rules::International => say!(
            "Five ships that may touch. One shot a turn.",
            "Пять кораблей, касаться можно. Один выстрел за ход."
        ),
        _ => rules.name().into(),
    }
}

pub fn berth(length: usize, left: usize) -> String {
    let ship = board::ship_of(length);
    say!("{ship}, {left} to place", "{ship}, осталось {left}")
}

pub fn start(table: &SeaTable) -> String {
    match (table.mode, table.placer()) {
        (SlotName::Challenge, _) => say!("Copy the link", "Скопировать ссылку"),
        (SlotName::Friend, Player::First) => say!("Done", "Готово"),
        _ => say!("Start the battle", "В бой!"),
    }
}

pub fn resign_question(table: &SeaTable) -> String {
    match (&table.game().map(|game| game.seats.mode()), table.shooter()) {
        (Some(Mode::Friend { names }), Some(player)) => {
            let name = friend(names, player);
            say!("{name}, do you resign this game?", "{name}, сдаётесь?")
        }
        (Some(Mode::Daily { .. }), _) => {
            say!("Give up? There is one try a day.", "Сдаться? Попытка в день только одна.")
        }
        _ => say!("Resign this game?", "Сдать эту партию?"),
    }
}

pub fn resign() -> String {
    say!("Yes, resign", "Да, сдаться")
}

pub fn again(table: &SeaTable) -> String {
    match table.mode {
        _ if table.waiting().is_some() => say!("Resume the earlier game", "Доиграть прежнюю"),
        SlotName::Challenge => say!("Hide my own", "Спрятать свой"),
        _ => say!("Play again", "Играть ещё"),
    }
}

pub fn back(table: &SeaTable) -> String {
    match table.mode {
        SlotName::Friend => say!("Start over", "Начать заново"),
        _ => say!("Back to your friend's challenge", "Вернуться к вызову друга"),
    }
}

pub fn start_over_question() -> String {
    say!("Clear both fleets and start over?", "Убрать оба флота и начать заново?")
}
