use super::{Answer, Chart, Fleet, Rules};
use crate::grid::{Cell, Cells};

/// What answers the shots at one sea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Fleet(Fleet),
    /// The fleet was never shown, so only what the shots found is known. It answers those shots as they were answered.
    Unshown {
        sunk: Fleet,
        hits: Cells,
    },
}

impl Target {
    /// `fleet` if there is one, and otherwise all that `chart` knows of it.
    pub fn of(fleet: Option<Fleet>, chart: &Chart) -> Self {
        fleet.map_or_else(|| Self::Unshown { sunk: chart.sunk_fleet(), hits: chart.hits() }, Self::Fleet)
    }

    pub fn rules(&self) -> Rules {
        self.ships().rules()
    }

    /// Those whose places are known.
    pub fn ships(&self) -> &Fleet {
        let (Self::Fleet(ships) | Self::Unshown { sunk: ships, .. }) = self;
        ships
    }

    pub fn fleet(&self) -> Option<&Fleet> {
        if let Self::Fleet(fleet) = self { Some(fleet) } else { None }
    }

    /// Answers a salvo in order. `fired` holds the cells that were fired at before it.
    pub(crate) fn answers(&self, fired: Cells, salvo: &[Cell]) -> Vec<Answer> {
        let mut answers = self.ships().answers(fired, salvo);
        if let Self::Unshown { hits, .. } = self {
            for (answer, _) in answers.iter_mut().zip(salvo).filter(|&(_, &cell)| hits.contains(cell)) {
                *answer = Answer::Hit;
            }
        }
        answers
    }
}
