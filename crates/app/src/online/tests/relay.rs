//! A model of the relay, for one room. The browser tests play against the real one.

use std::collections::{BTreeMap, VecDeque};

use seabattle_wire::{Badge, Refusal, Reply, Request, badge_of};

#[derive(Default)]
pub struct Relay {
    pub log: Vec<Vec<u8>>,
    pub disk_is_full: bool,
    connections: BTreeMap<usize, Connection>,
}

#[derive(Default)]
struct Connection {
    /// Set once it has subscribed.
    badge: Option<Badge>,
    replies: VecDeque<Reply>,
}

impl Relay {
    pub fn handle(&mut self, id: usize, request: Request) {
        let connection = self.connections.entry(id).or_default();
        let length = self.log.len() as u32;
        match request {
            Request::Subscribe { from, pass } => {
                let backlog = (0..).zip(self.log.iter().cloned()).skip(from as usize);
                connection.replies.extend(backlog.map(|(number, entry)| Reply::Entry { number, entry }));
                connection.replies.push_back(Reply::Length(length));
                connection.badge = Some(badge_of(pass));
                self.tell_who_is_present();
            }
            Request::Append { number, entry } if self.log.get(number as usize) == Some(&entry) => {}
            Request::Append { number, .. } if number != length => {
                let refusal = if number < length { Refusal::Taken } else { Refusal::Gap };
                connection.replies.push_back(Reply::Refused { number, refusal });
            }
            Request::Append { number, .. } if self.disk_is_full => {
                connection.replies.push_back(Reply::Refused { number, refusal: Refusal::StorageFailed });
            }
            Request::Append { entry, .. } => self.append(entry),
            Request::Unsubscribe => self.disconnect(id),
            Request::Ping(_) => {}
        }
    }

    pub fn append(&mut self, entry: Vec<u8>) {
        for connection in self.connections.values_mut().filter(|connection| connection.badge.is_some()) {
            connection
                .replies
                .push_back(Reply::Entry { number: self.log.len() as u32, entry: entry.clone() });
        }
        self.log.push(entry);
    }

    pub fn next_reply(&mut self, id: usize) -> Option<Reply> {
        self.connections.get_mut(&id)?.replies.pop_front()
    }

    pub fn disconnect(&mut self, id: usize) {
        self.connections.remove(&id);
        self.tell_who_is_present();
    }

    fn tell_who_is_present(&mut self) {
        let present: Vec<(usize, Badge)> =
            self.connections.iter().filter_map(|(&id, it)| Some((id, it.badge?))).collect();
        for (id, connection) in &mut self.connections {
            let others = present.iter().filter(|(other, _)| other != id).map(|&(_, badge)| badge);
            connection.replies.push_back(Reply::Present(others.collect()));
        }
    }
}
