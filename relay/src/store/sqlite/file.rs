//! The database's files: private, held by one relay, and checked to be still there. Backups are made and put back here.
//!
//! Closing any handle to one of them would drop SQLite's locks, so only SQLite opens them while it has them.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use file_id::{FileId, get_file_id};
use rusqlite::{Connection, OpenFlags};
use tracing::info;

const JOURNAL: &str = "-wal";
/// What is added to the database's name for each of SQLite's files.
const ENDINGS: [&str; 3] = ["", JOURNAL, "-shm"];

/// The sole right to a database.
pub struct DatabaseFile {
    pub path: PathBuf,
    _lock: File,
}

/// Which files had the database's names, at one moment.
#[derive(PartialEq)]
pub struct Identity([Option<FileId>; 3]);

impl DatabaseFile {
    /// It makes an empty database if there is none.
    pub fn claim(path: &Path) -> Result<Self> {
        create_if_missing(path)?;
        // So that two names for one file share a lock.
        let path = fs::canonicalize(path)?;
        let lock_path = with_ending(&path, ".lock");
        create_if_missing(&lock_path)?;
        let lock = File::open(lock_path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another relay is using it. Several can share only PostgreSQL")
            }
            locked => locked?,
        }
        // An earlier relay left these readable by all. SQLite gives new ones the mode of the first.
        for file in ENDINGS.map(|ending| with_ending(&path, ending)).iter().filter(|file| file.is_file()) {
            make_private(file)?;
        }
        Ok(Self { path, _lock: lock })
    }

    pub fn identity(&self) -> Identity {
        Identity(ENDINGS.map(|ending| get_file_id(with_ending(&self.path, ending)).ok()))
    }

    pub fn journal_size(&self) -> u64 {
        fs::metadata(with_ending(&self.path, JOURNAL)).map_or(0, |journal| journal.len())
    }
}

pub fn back_up(database: &Path, backup: &Path) -> Result<()> {
    let source = open_existing(database)?;
    copy(&source, backup).with_context(|| format!("cannot write {}", backup.display()))?;
    info!("backed up {} rooms to {}", count_rooms(&open_existing(backup)?)?, backup.display());
    Ok(())
}

pub fn restore(database: &Path, backup: &Path) -> Result<()> {
    let source = open_existing(backup)?;
    let rooms =
        count_rooms(&source).with_context(|| format!("{} is not a whole backup", backup.display()))?;
    let file =
        DatabaseFile::claim(database).with_context(|| format!("cannot replace {}", database.display()))?;
    let [fresh, replaced] = [".new", ".replaced"].map(|ending| with_ending(&file.path, ending));
    ensure!(!replaced.exists(), "an earlier restore left {}: move or delete it first", replaced.display());
    copy(&source, &fresh).with_context(|| format!("cannot write {}", fresh.display()))?;
    // A journal that stayed would be played into the wrong database.
    for ending in ENDINGS.into_iter().filter(|ending| with_ending(&file.path, ending).exists()) {
        fs::rename(with_ending(&file.path, ending), with_ending(&replaced, ending))?;
    }
    fs::rename(fresh, &file.path)?;
    give_to_folders_owner(&file.path)?;
    info!("restored {rooms} rooms; what was there before is in {}", replaced.display());
    Ok(())
}

fn open_existing(path: &Path) -> Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .with_context(|| format!("cannot open {}", path.display()))
}

/// It fails unless the database is sound, and a relay's.
fn count_rooms(database: &Connection) -> Result<u32> {
    let verdict: String = database.query_row("PRAGMA quick_check", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "{verdict}");
    Ok(database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?)
}

/// One moment's contents, into a new file. No part of one is left if that fails.
fn copy(source: &Connection, target: &Path) -> Result<()> {
    let file = create_private(target)?;
    let copied = source.execute("VACUUM INTO ?1", [std::path::absolute(target)?.to_string_lossy()]);
    if copied.is_err() {
        fs::remove_file(target)?;
    }
    copied?;
    Ok(file.sync_all()?)
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn create_if_missing(path: &Path) -> std::io::Result<()> {
    match create_private(path) {
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => Ok(()),
        created => created.map(drop),
    }
}

fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

#[cfg(unix)]
fn make_private(file: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let is_private = fs::metadata(file)?.permissions().mode() & 0o077 == 0;
    if is_private { Ok(()) } else { fs::set_permissions(file, fs::Permissions::from_mode(0o600)) }
}

/// Root restores for a service that runs as somebody else.
#[cfg(unix)]
fn give_to_folders_owner(database: &Path) -> Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = fs::metadata(database.with_file_name(""))?;
    if fs::metadata(database)?.uid() == 0 {
        for file in [database, &with_ending(database, ".lock")] {
            chown(file, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
    Ok(())
}

// On Windows a file takes its folder's rights.

#[cfg(windows)]
fn make_private(_: &Path) -> std::io::Result<()> {
    Ok(())
}

#[cfg(windows)]
fn give_to_folders_owner(_: &Path) -> Result<()> {
    Ok(())
}
