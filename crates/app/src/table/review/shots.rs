//! A player's shots, and the coach's judgement of each.

use seabattle_engine::ai::Odds;
use seabattle_engine::coach::story::turning_points;
use seabattle_engine::coach::{Grade, Judgement, Review, Turn};
use seabattle_engine::game::{Move, Player};
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Rules;

/// One player's shots, judged in any order as their odds come in.
pub struct Shots {
    turns: Vec<Turn>,
    odds: Vec<Option<Odds>>,
    rules: Rules,
    /// For each shot, the number of its turn and its place in that turn.
    places: Vec<(usize, usize)>,
    judgements: Vec<Option<Judgement>>,
    summary: Option<Summary>,
}

/// One shot, with what is known of it so far.
pub struct Shot<'a> {
    /// Its place among both players' moves.
    pub index: usize,
    pub played: Move,
    pub turn: &'a Turn,
    pub odds: Option<&'a Odds>,
    pub judgement: Option<Judgement>,
}

/// What can be said only once every shot is judged.
pub struct Summary {
    pub review: Review,
    pub grade: Grade,
    /// The steps that make the puzzles.
    pub turning_points: Vec<usize>,
}

impl Shots {
    pub(super) fn of(referee: &Referee, player: Player) -> Self {
        let turns = Turn::all(referee, player);
        let mut places = Vec::new();
        for (number, turn) in turns.iter().enumerate() {
            places.extend((0..turn.shots.len()).map(|place| (number, place)));
        }
        let rules = referee.kind().fleet_rules().unwrap_or_default();
        let (odds, judgements) = (vec![None; turns.len()], vec![None; places.len()]);
        let mut shots = Self { turns, odds, rules, places, judgements, summary: None };
        shots.summary = shots.sum_up();
        shots
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn count_judged(&self) -> usize {
        self.judgements.iter().flatten().count()
    }

    pub fn shot(&self, step: usize) -> Option<Shot<'_>> {
        let &(number, place) = self.places.get(step)?;
        let turn = &self.turns[number];
        let odds = self.odds[number].as_ref();
        Some(Shot {
            index: turn.index + place,
            played: turn.shots[place],
            turn,
            odds,
            judgement: self.judgements[step],
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Shot<'_>> {
        (0..self.count()).filter_map(|step| self.shot(step))
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// How many were fired before a place among both players' moves.
    pub(super) fn before(&self, index: usize) -> usize {
        self.iter().filter(|shot| shot.index < index).count()
    }

    /// A turn whose odds are still wanted, and its number. That of the `urgent` step goes first.
    pub(super) fn unjudged(&self, urgent: Option<usize>) -> Option<(usize, &Turn)> {
        let urgent = urgent.map(|step| self.places[step].0);
        let number = urgent.into_iter().chain(0..self.turns.len()).find(|&turn| self.odds[turn].is_none())?;
        Some((number, &self.turns[number]))
    }

    pub(super) fn note(&mut self, turn: usize, odds: Odds) {
        let first = self.before(self.turns[turn].index);
        for (step, judgement) in (first..).zip(Judgement::of(&self.turns[turn], &odds)) {
            self.judgements[step] = Some(judgement);
        }
        self.odds[turn] = Some(odds);
        self.summary = self.sum_up();
    }

    fn sum_up(&self) -> Option<Summary> {
        let judgements: Vec<Judgement> = self.judgements.iter().copied().collect::<Option<_>>()?;
        Some(Summary {
            review: Review::sum_up(judgements.iter().map(|judgement| judgement.shot).collect()),
            grade: Grade::sum_up(&judgements, self.rules),
            turning_points: turning_points(&judgements),
        })
    }
}
