//! How relays that share a PostgreSQL database hear of each other's entries and connections.
//!
//! A relay that changes a room names it in a `NOTIFY`, and those that follow the room look it up. That is only a
//! hint, lost if either side is cut off, so each relay also looks up all its rooms every few seconds.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use seabattle_wire::RoomId;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_postgres::{AsyncMessage, Client, Notification, Statement};
use tracing::{info, warn};

use crate::hub::{Change, Hub};
use crate::store::{PostgresAddress, Store, in_time, without_detail};
use crate::uptime::Uptime;

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A relay that has missed three heartbeats is dead, and its connections with it.
const BURY_THE_DEAD: &str = "DELETE FROM relays WHERE seen_at < now() - interval '15 seconds'";
const RECONNECT_DELAY: Duration = Duration::from_secs(1);
/// As many as fit, in hexadecimal, in a notification's 8,000 bytes.
const ROOMS_AT_ONCE: usize = 240;

/// This relay's membership.
pub struct Cluster {
    leave: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Cluster {
    pub fn join(address: PostgresAddress, store: &Store) -> (Arc<Hub>, Self) {
        let (to_cluster, changes) = mpsc::unbounded_channel();
        let hub = Arc::new(Hub::in_cluster(to_cluster));
        let (leave, leaving) = oneshot::channel();
        let uptime = store.uptime.clone();
        let member = Member { id: store.relay, address, hub: hub.clone(), uptime, changes, leaving };
        (hub, Self { leave, task: tokio::spawn(member.run()) })
    }

    /// Tells the other relays the last changes.
    pub async fn leave(self) {
        drop(self.leave);
        if let Err(cause) = self.task.await {
            warn!("could not leave the cluster: {cause}");
        }
    }
}

struct Member {
    id: i64,
    address: PostgresAddress,
    hub: Arc<Hub>,
    uptime: Arc<Uptime>,
    changes: mpsc::UnboundedReceiver<Change>,
    leaving: oneshot::Receiver<()>,
}

impl Member {
    async fn run(mut self) {
        while let Err(cause) = self.take_part().await {
            let cause = cause.downcast().map_or_else(|other| other, without_detail);
            self.uptime.interrupt();
            warn!("out of touch with the other relays: {cause:#}");
            if self.leaving.is_terminated() {
                return;
            }
            tokio::select! {
                () = sleep(RECONNECT_DELAY) => {}
                _ = &mut self.leaving => return,
            }
            // The next session starts by telling everything.
            while self.changes.try_recv().is_ok() {}
        }
    }

    /// Ends well only when the relay leaves.
    async fn take_part(&mut self) -> Result<()> {
        let (session, mut hints) = in_time(Session::open(&self.address, self.id, self.hub.clone())).await?;
        info!("joined the cluster");
        let mut changes: Vec<_> = self.hub.followed_rooms().into_iter().map(Change::Followers).collect();
        let mut notifications = Vec::new();
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // Rooms yet to be looked up in this heartbeat's round, which takes turns with the news.
        let mut round = Vec::new();
        loop {
            session.publish(&changes).await?;
            changes.clear();
            tokio::select! {
                _ = self.changes.recv_many(&mut changes, ROOMS_AT_ONCE) => {}
                count = hints.recv_many(&mut notifications, ROOMS_AT_ONCE) => {
                    ensure!(count > 0, "the connection closed");
                    let hinted: HashSet<_> = notifications.drain(..).flat_map(|hint| rooms_in(&hint)).collect();
                    let followed: Vec<_> = hinted.into_iter().filter(|room| self.hub.is_followed(room)).collect();
                    session.look_up(&followed, Fetch::LastEntryToo).await?;
                }
                _ = heartbeat.tick() => {
                    in_time(session.beat()).await?;
                    if round.is_empty() {
                        round = self.hub.followed_rooms();
                    }
                }
                () = async {}, if !round.is_empty() => {
                    let rooms = round.split_off(round.len().saturating_sub(ROOMS_AT_ONCE));
                    session.look_up(&rooms, Fetch::State).await?;
                }
                _ = &mut self.leaving => {
                    changes.extend(std::iter::from_fn(|| self.changes.try_recv().ok()));
                    session.publish(&changes).await?;
                    return session.sign_out().await;
                }
            }
        }
    }
}

fn rooms_in(hint: &Notification) -> Vec<RoomId> {
    let in_hexadecimal = hint.payload().as_bytes().chunks(2 * size_of::<RoomId>());
    let parse = |digits| u128::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
    in_hexadecimal.filter_map(parse).map(u128::to_be_bytes).collect()
}

enum Fetch {
    State,
    /// After a hint there is most likely one new entry, and this spares each follower a query for it.
    LastEntryToo,
}

/// One connection to the database, for as long as it lasts.
struct Session {
    relay: i64,
    hub: Arc<Hub>,
    client: Client,
    set_presence: Statement,
    notify: Statement,
    look_up: Statement,
}

impl Session {
    /// Also gives the other relays' hints.
    async fn open(
        address: &PostgresAddress,
        relay: i64,
        hub: Arc<Hub>,
    ) -> Result<(Self, mpsc::UnboundedReceiver<Notification>)> {
        const SET_PRESENCE: &str =
            "WITH latest AS (SELECT * FROM unnest($2::bytea[], $3::bytea[]) AS _ (room, keys)),
            emptied AS (DELETE FROM presence WHERE relay = $1
                AND room = ANY(ARRAY(SELECT room FROM latest WHERE keys = '')))
            INSERT INTO presence SELECT room, $1, keys FROM latest WHERE keys <> ''
            ON CONFLICT (room, relay) DO UPDATE SET keys = excluded.keys";
        const LOOK_UP: &str = "SELECT coalesce(length, 0),
                (SELECT record FROM entries WHERE $3 AND room = wanted AND number = length - 1),
                (SELECT string_agg(keys, '' ORDER BY relay) FROM presence WHERE room = wanted AND relay <> $1)
            FROM unnest($2::bytea[]) WITH ORDINALITY AS _ (wanted, place)
                LEFT JOIN LATERAL (SELECT length FROM rooms WHERE id = wanted LIMIT 1) AS found ON true
            ORDER BY place";

        let (client, mut connection) = address.config.connect(address.tls.clone()).await?;
        let (heard, hints) = mpsc::unbounded_channel();
        let (own_process, known_process) = tokio::sync::watch::channel(0);
        tokio::spawn(async move {
            while let Some(Ok(message)) = std::future::poll_fn(|cx| connection.poll_message(cx)).await {
                if let AsyncMessage::Notification(hint) = message
                    && hint.process_id() != *known_process.borrow()
                    && heard.send(hint).is_err()
                {
                    return;
                }
            }
        });
        own_process.send_replace(client.query_one("SELECT pg_backend_pid()", &[]).await?.get(0));
        // A notifying commit holds a lock on the whole server. That is why hints are not sent with the append,
        // and why this connection, which writes nothing of lasting worth, does not wait for the disk.
        client.batch_execute("SET synchronous_commit = off; LISTEN rooms").await?;
        let session = Self {
            set_presence: client.prepare(SET_PRESENCE).await?,
            notify: client.prepare("SELECT pg_notify('rooms', encode($1, 'hex'))").await?,
            look_up: client.prepare(LOOK_UP).await?,
            relay,
            hub,
            client,
        };
        session.sign_out().await?;
        session.client.execute("INSERT INTO relays (id) VALUES ($1)", &[&relay]).await?;
        Ok((session, hints))
    }

    async fn sign_out(&self) -> Result<()> {
        self.client.execute("DELETE FROM relays WHERE id = $1", &[&self.relay]).await?;
        Ok(())
    }

    async fn beat(&self) -> Result<()> {
        if self.client.execute("UPDATE relays SET seen_at = now() WHERE id = $1", &[&self.relay]).await? == 0
        {
            bail!("they took this one for dead");
        }
        Ok(self.client.batch_execute(BURY_THE_DEAD).await?)
    }

    async fn publish(&self, changes: &[Change]) -> Result<()> {
        for changes in changes.chunks(ROOMS_AT_ONCE) {
            let (mut changed, mut visited) = (Vec::new(), HashSet::new());
            for change in changes {
                match *change {
                    Change::Log(room) => changed.push(room),
                    Change::Followers(room) => changed.extend(visited.insert(room).then_some(room)),
                }
            }
            let visited = Vec::from_iter(visited);
            in_time(async {
                if !visited.is_empty() {
                    let keys: Vec<_> = visited.iter().map(|room| self.hub.keys(room).concat()).collect();
                    self.client.execute(&self.set_presence, &[&self.relay, &slices(&visited), &keys]).await?;
                }
                Ok(self.client.execute(&self.notify, &[&changed.as_flattened()]).await?)
            })
            .await?;
            // A newcomer needs to know who was there first.
            self.look_up(&visited, Fetch::State).await?;
        }
        Ok(())
    }

    async fn look_up(&self, rooms: &[RoomId], fetch: Fetch) -> Result<()> {
        if rooms.is_empty() {
            return Ok(());
        }
        let with_entry = matches!(fetch, Fetch::LastEntryToo);
        let query = async {
            Ok(self.client.query(&self.look_up, &[&self.relay, &slices(rooms), &with_entry]).await?)
        };
        for (&room, row) in rooms.iter().zip(in_time(query).await?) {
            let (keys, _) = row.get::<_, Option<&[u8]>>(2).unwrap_or_default().as_chunks();
            self.hub.learn(room, row.get::<_, i64>(0).try_into()?, row.get(1), keys);
        }
        Ok(())
    }
}

fn slices(rooms: &[RoomId]) -> Vec<&[u8]> {
    rooms.iter().map(RoomId::as_slice).collect()
}
