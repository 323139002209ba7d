//! Placing ships: what the player holds, points at and drags.

use seabattle_engine::error::Error;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::{Fleet, Heading, Rules, Ship};

use crate::table::sea::Remark;
use crate::table::{Device, Gesture, Ghost, SeaScene};

/// A ship that is dropped more than this many cells beyond the edge leaves the board.
const MARGIN: i32 = 2;

#[derive(Debug, Default)]
pub struct Placement {
    pub picked: Option<usize>,
    pub heading: Heading,
    pointer: Option<Cell>,
    selected: Option<Ship>,
    /// The pointer is still on this ship only because it has just brought it from the dock.
    just_placed: Option<Ship>,
    carried: Option<CarriedShip>,
    /// Where a ship was last asked to go, and could not.
    refused: Option<Ship>,
}

/// A ship on the move. It stays in the fleet until it lands, so an interruption loses nothing.
#[derive(Clone, Copy, Debug)]
struct CarriedShip {
    from: Option<Ship>,
    length: usize,
    heading: Heading,
    /// The deck that is held, counted from the first.
    grip: i32,
    /// The column and row under that deck, unless it is over the dock.
    at: Option<(i32, i32)>,
}

impl CarriedShip {
    fn of(ship: Ship, held: Cell) -> Self {
        let grip = ship.cells().iter().position(|deck| deck == held).unwrap_or(0) as i32;
        Self { from: Some(ship), length: ship.length(), heading: ship.heading(), grip, at: position(held) }
    }

    /// Where it would land: pushed back onto the board, unless it is well off it.
    fn ship(self, rules: Rules) -> Option<Ship> {
        let (column, row) = self.at?;
        let (across, down) = self.heading.step();
        let size = rules.size() as i32;
        let near = -MARGIN..size + MARGIN;
        let onto_board =
            |at: i32, step: i32| (at - step * self.grip).clamp(0, size - 1 - step * (self.length as i32 - 1));
        let first = Cell::at(onto_board(column, across), onto_board(row, down))?;
        Ship::new(first, self.length, self.heading).filter(|_| near.contains(&column) && near.contains(&row))
    }

    /// The fleet with this ship landed.
    fn landed(self, ship: Ship, fleet: &Fleet) -> Result<Fleet, Error> {
        let mut fleet = fleet.clone();
        if let Some(from) = self.from {
            fleet.remove(from.first())?;
        }
        fleet.place(ship).map(|()| fleet)
    }
}

impl Placement {
    /// The length of the ship on offer: the one picked, or else the longest left.
    pub fn length(&self, fleet: &Fleet) -> Option<usize> {
        let left = fleet.unplaced();
        self.picked.filter(|picked| left.contains(picked)).or(left.first().copied())
    }

    pub fn pick(&mut self, length: usize) -> Remark {
        (self.picked, self.selected, self.carried) = (Some(length), None, None);
        Remark::Picked(length)
    }

    pub fn has_selection(&self) -> bool {
        self.selected.is_some()
    }

    pub fn let_go(&mut self) {
        (self.carried, self.selected) = (None, None);
    }

    pub fn handle(&mut self, gesture: Gesture, fleet: &mut Fleet) -> Option<Remark> {
        match gesture {
            Gesture::Point(cell) => self.point(cell),
            Gesture::Choose(cell, device) => return self.choose(cell, device, fleet),
            Gesture::Turn(cell) => {
                (self.pointer, self.just_placed) = (Some(cell), None);
                return self.turn(fleet);
            }
            Gesture::Grab(cell) => {
                let placed = cell.and_then(|cell| Some(CarriedShip::of(fleet.ship_at(cell)?, cell)));
                let by_the_middle =
                    |carried: CarriedShip| CarriedShip { grip: (carried.length as i32 - 1) / 2, ..carried };
                self.carried =
                    placed.or(self.offer(cell.unwrap_or_default(), fleet).map(|carried| match cell {
                        Some(_) => carried,
                        None => by_the_middle(carried),
                    }));
            }
            Gesture::Carry { column, row } => {
                self.carried.iter_mut().for_each(|carried| carried.at = Some((column, row)))
            }
            Gesture::CarryAway => self.carried.iter_mut().for_each(|carried| carried.at = None),
            Gesture::Drop => {
                self.pointer = None;
                let carried = self.carried.take()?;
                return self.land(carried, fleet);
            }
            Gesture::Abandon => self.carried = None,
        }
        None
    }

    /// Turns whatever has the player's attention: the carried ship, a placed ship, or the ship on offer.
    pub fn turn(&mut self, fleet: &mut Fleet) -> Option<Remark> {
        if let Some(carried) = &mut self.carried {
            carried.heading = carried.heading.turned();
            return Some(Remark::Heading(carried.heading));
        }
        let nothing_on_offer = self.length(fleet).is_none();
        let attended =
            self.attended(fleet).filter(|&ship| nothing_on_offer || self.just_placed != Some(ship));
        match attended {
            Some(ship) => Some(self.turn_placed(ship, self.pointer.unwrap_or(ship.first()), fleet)),
            None if nothing_on_offer => Some(Remark::NothingSelected),
            None => {
                self.heading = self.heading.turned();
                Some(Remark::Heading(self.heading))
            }
        }
    }

    pub fn remove(&mut self, fleet: &mut Fleet) -> Option<Remark> {
        let ship =
            self.carried.take().and_then(|carried| carried.from).or(self.attended(fleet)).or(self.selected);
        Some(ship.map_or(Remark::NothingSelected, |ship| self.take_off(ship, fleet)))
    }

    /// If the last action was refused for a ship `in_the_way`, that one, its margin and the refused ship are shown.
    pub fn scene(&self, fleet: &Fleet, in_the_way: Option<Ship>) -> SeaScene {
        let hovering = self.pointer.filter(|&cell| fleet.ship_at(cell).is_none());
        let carried = self.carried.or(hovering.and_then(|cell| self.offer(cell, fleet)));
        let ghost = carried.and_then(|carried| {
            carried.ship(fleet.rules()).map(|ship| Ghost { ship, legal: carried.landed(ship, fleet).is_ok() })
        });
        let lifted = self.carried.and_then(|carried| carried.from);
        let ships: Vec<Ship> = fleet.ships().iter().copied().filter(|&ship| Some(ship) != lifted).collect();
        let decks: Cells = ships.iter().copied().collect();
        let holds_a_ship = lifted.is_some() || !fleet.is_complete();
        let to_avoid = if holds_a_ship { decks } else { in_the_way.into_iter().collect() };
        let refused = in_the_way.and(self.refused).map(|ship| Ghost { ship, legal: false });
        SeaScene {
            ships,
            forbidden: fleet.rules().berth(to_avoid) - to_avoid,
            ghost: ghost.or(refused),
            in_the_way,
            selected: self
                .attended(fleet)
                .filter(|&ship| carried.is_none() && self.just_placed != Some(ship)),
            ..SeaScene::of_fleet(fleet)
        }
    }

    fn point(&mut self, cell: Option<Cell>) {
        self.pointer = cell;
        self.just_placed =
            self.just_placed.filter(|ship| cell.is_some_and(|cell| ship.cells().contains(cell)));
        // A lifted ship stays in hand while the cursor is away from the board.
        if let (Some(carried), Some(cell)) = (&mut self.carried, cell) {
            carried.at = position(cell);
        }
    }

    fn choose(&mut self, cell: Cell, device: Device, fleet: &mut Fleet) -> Option<Remark> {
        self.pointer = Some(cell).filter(|_| device != Device::Touch);
        if let Some(carried) = self.carried {
            return self.land(CarriedShip { at: position(cell), ..carried }, fleet);
        }
        let Some(ship) = fleet.ship_at(cell) else {
            self.selected = None;
            return self.land(self.offer(cell, fleet)?, fleet);
        };
        let was_selected = self.selected == Some(ship);
        (self.selected, self.just_placed) = (Some(ship), None);
        Some(match device {
            Device::Mouse => Remark::Selected(ship),
            Device::Touch if was_selected => self.turn_placed(ship, cell, fleet),
            Device::Touch => Remark::Touched(ship),
            Device::Keys => {
                self.carried = Some(CarriedShip::of(ship, cell));
                Remark::Lifted(ship)
            }
        })
    }

    /// The ship on offer, with its first deck on `cell`.
    fn offer(&self, cell: Cell, fleet: &Fleet) -> Option<CarriedShip> {
        Some(CarriedShip {
            from: None,
            length: self.length(fleet)?,
            heading: self.heading,
            grip: 0,
            at: position(cell),
        })
    }

    /// The placed ship under the pointer or, with the pointer away, the selected one.
    fn attended(&self, fleet: &Fleet) -> Option<Ship> {
        self.pointer.map_or(self.selected, |cell| fleet.ship_at(cell))
    }

    fn land(&mut self, carried: CarriedShip, fleet: &mut Fleet) -> Option<Remark> {
        let Some(ship) = carried.ship(fleet.rules()) else {
            return carried.from.map(|from| self.take_off(from, fleet));
        };
        Some(match carried.landed(ship, fleet) {
            Ok(landed) => {
                *fleet = landed;
                (self.carried, self.picked) = (None, None);
                (self.selected, self.just_placed) = match carried.from {
                    Some(_) => (Some(ship), None),
                    None => (None, Some(ship)),
                };
                Remark::Placed(ship)
            }
            Err(refusal) => {
                self.refused = Some(ship);
                Remark::of_refusal(&refusal)
            }
        })
    }

    fn take_off(&mut self, ship: Ship, fleet: &mut Fleet) -> Remark {
        self.pick(ship.length());
        fleet.remove(ship.first()).map_or(Remark::NothingSelected, Remark::Removed)
    }

    /// Swings `ship` about the deck nearest to `pivot` that leaves it room.
    fn turn_placed(&mut self, ship: Ship, pivot: Cell, fleet: &mut Fleet) -> Remark {
        let swings = ship.cells().iter().map(|deck| {
            let carried = CarriedShip { heading: ship.heading().turned(), ..CarriedShip::of(ship, deck) };
            let turned = carried.ship(fleet.rules()).unwrap_or(ship);
            (deck.index().abs_diff(pivot.index()), turned, carried.landed(turned, fleet))
        });
        match swings.min_by_key(|(distance, _, landed)| (landed.is_err(), *distance)) {
            Some((_, turned, Ok(landed))) => {
                (*fleet, self.selected, self.just_placed) = (landed, Some(turned), None);
                Remark::Placed(turned)
            }
            Some((_, turned, Err(Error::Overlap(other) | Error::Touching(other)))) => {
                self.refused = Some(turned);
                Remark::NoRoomToTurn(other)
            }
            _ => Remark::NothingSelected,
        }
    }
}

fn position(cell: Cell) -> Option<(i32, i32)> {
    Some((cell.column(), cell.row()))
}
