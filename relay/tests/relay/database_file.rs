//! The SQLite files: who can read them, who may use them, and their backups.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::database::TestDatabase;
use crate::support::log::Log;
use crate::support::server::{Server, run};

const ENDINGS: [&str; 3] = ["", "-wal", "-shm"];

fn mode(file: &str) -> u32 {
    fs::metadata(file).unwrap().permissions().mode() & 0o777
}

#[tokio::test]
async fn only_the_owner_can_read_new_files_or_those_that_an_earlier_relay_left() {
    let database = TestDatabase::sqlite().await;
    for room in [1, 2] {
        let relay = Server::relay_under("umask 0", &database, "");
        relay.connect().await.create(room, "create").await.unwrap();
        for file in ENDINGS.map(|ending| format!("{}{ending}", database.file())) {
            assert_eq!(mode(&file), 0o600, "{file}");
            fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
        }
    }
}

#[tokio::test]
async fn a_second_relay_is_refused_under_any_name_for_the_file() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "");
    symlink(database.file(), format!("{}.link", database.file())).unwrap();
    for url in [database.url.clone(), format!("{}.link", database.url)] {
        let refusal = run(&["--listen", "127.0.0.1:0", "--database", &url]).unwrap_err();
        assert!(refusal.contains("another relay is using it"), "{refusal}");
    }
    assert_eq!(relay.connect().await.create(1, "create").await, Ok(()));
}

#[tokio::test]
async fn with_a_file_deleted_nothing_is_acknowledged() {
    for ending in ENDINGS {
        let database = TestDatabase::sqlite().await;
        let relay = Server::relay(&database, "");
        let (mut host, _, mut log) = relay.game().await;
        fs::remove_file(format!("{}{ending}", database.file())).unwrap();
        assert!(!relay.is_healthy().await, "{ending}");
        let entry = log.add(&host.key, "move");
        for _ in 0..2 {
            assert_eq!(host.offer(&entry).await, Err("storage-failed"), "{ending}");
        }
        assert!(relay.log().contains("deleted or replaced"));
    }
}

#[tokio::test]
async fn a_backup_of_a_running_relay_is_whole_and_harms_nothing_and_can_be_put_back() {
    let database = TestDatabase::sqlite().await;
    let backup = format!("{}.copy", database.file());
    let command = |name| run(&[name, &backup, "--database", &database.url]);
    assert!(command("backup").unwrap_err().contains("cannot open"));

    let relay = Server::relay(&database, "");
    let (mut client, mut log) = (relay.connect().await, Log::new(1));
    for number in 0..25 {
        if number == 5 {
            assert!(command("backup").unwrap().contains("backed up 1 rooms"));
        }
        client.append(&mut log, "move").await.unwrap();
    }
    assert_eq!(mode(&backup), 0o600);
    assert!(command("backup").unwrap_err().contains("exists"));
    assert!(command("restore").unwrap_err().contains("another relay is using it"));
    drop(relay);
    let length = async || Server::relay(&database, "").connect().await.subscribe(1, 0).await;
    assert_eq!(length().await, Ok(25));

    assert!(command("restore").unwrap().contains("restored 1 rooms"));
    assert_eq!(length().await, Ok(5));
    let mut replaced = TestDatabase::sqlite().await;
    replaced.url = format!("{}.replaced", database.url);
    assert_eq!(Server::relay(&replaced, "").connect().await.subscribe(1, 0).await, Ok(25));

    fs::write(&backup, "").unwrap();
    assert!(command("restore").unwrap_err().contains("is not a whole backup"));
    assert_eq!(length().await, Ok(5));
}
