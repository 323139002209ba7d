use crate::grid::Cell;

/// One shot beside the best that there was.
///
/// ```
/// use seabattle_engine::{Fleet, Player, Referee, Review, Rules};
///
/// let mut game = Referee::solo(&Fleet::random(Rules::International, "a seed"))?;
/// game.play("A1".parse()?)?;
/// game.resign(Player::First)?;
/// let corner = Review::of(&game, Player::First)?.shots[0];
/// assert!(corner.chance < corner.best_chance / 2.0, "{} was the place", corner.best);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedShot {
    pub cell: Cell,
    /// The chance that it had of hitting, from 0 to 1.
    pub chance: f64,
    /// The likeliest cell. It is `cell` itself if none was likelier. In a salvo, each shot that is not among
    /// the likeliest is given a different one of those that the salvo left out.
    pub best: Cell,
    pub best_chance: f64,
    /// Whether it struck a ship.
    pub hit: bool,
}

impl ReviewedShot {
    /// The chance that was passed up.
    pub fn cost(&self) -> f64 {
        self.best_chance - self.chance
    }
}
