//! What any page may have to say.

pub fn cannot_save() -> String {
    say!(
        "This browser cannot save the game. You can play on, but it will be gone when the page closes.",
        "Браузер не может сохранить игру. Играть можно, но после закрытия страницы она пропадёт."
    )
}

pub fn damaged() -> String {
    say!(
        "Something saved here was damaged, so it was set aside. Everything else is as you left it.",
        "Одно из сохранений повреждено и отложено в сторону. Всё остальное на месте."
    )
}

pub fn newer() -> String {
    say!(
        "Something here was saved by a later version of the game. It is left alone, so what you do now may not be saved.",
        "Здесь есть сохранение из более новой версии игры. Оно не тронуто, поэтому новое может не сохраниться."
    )
}

pub fn full() -> String {
    say!(
        "Storage is full, so this game is not in your record yet. Export everything, then delete old games.",
        "Место закончилось, и эта партия пока не попала в историю. Сохраните всё в файл и удалите старые игры."
    )
}

pub fn damaged_link() -> String {
    say!(
        "This link is cut short or altered. Ask for it again, and copy all of it.",
        "Ссылка обрезана или изменена. Попросите прислать её ещё раз и скопируйте целиком."
    )
}

pub fn newer_link() -> String {
    say!(
        "This link was made by a later version of the game. Close the game's tabs and open it again.",
        "Ссылка создана в более новой версии игры. Закройте вкладки с игрой и откройте её снова."
    )
}
