-- An entry of version 1 becomes an unsigned record, which is a zero and then its bytes.
ALTER TABLE entries RENAME COLUMN bytes TO record;
UPDATE entries SET record = CAST(x'00' || record AS BLOB);
-- A deposit's envelopes.
ALTER TABLE entries ADD COLUMN sealed BLOB;

-- For each seat: its key, and how many entries and bytes it has used.
ALTER TABLE rooms ADD COLUMN seats BLOB NOT NULL DEFAULT x'';
ALTER TABLE rooms ADD COLUMN is_joined INTEGER NOT NULL DEFAULT 0;
-- The key that signed the last entry, and until when, in milliseconds, the next number is kept from it.
ALTER TABLE rooms ADD COLUMN last_author BLOB NOT NULL DEFAULT x'';
ALTER TABLE rooms ADD COLUMN kept_until INTEGER NOT NULL DEFAULT 0;
-- Whose share of the store it counts for.
ALTER TABLE rooms ADD COLUMN opener INTEGER;
CREATE INDEX rooms_by_opener ON rooms (opener);
UPDATE rooms SET size = size + length, is_joined = length > 1;

CREATE TABLE tombstones (room BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE alerts (
    room BLOB NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat BLOB NOT NULL,
    public_key BLOB NOT NULL,
    auth BLOB NOT NULL,
    endpoint BLOB NOT NULL,
    site BLOB NOT NULL,
    -- The last entry that the other seat asked to ring about.
    news INTEGER NOT NULL,
    -- The first entry that this seat may yet be rung about.
    unheard INTEGER NOT NULL,
    is_rung INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) STRICT;

-- These two have one row each.
CREATE TABLE push_key (id INTEGER PRIMARY KEY, pkcs8 BLOB NOT NULL) STRICT;
CREATE TABLE probe (id INTEGER PRIMARY KEY, written_at INTEGER NOT NULL) STRICT;
