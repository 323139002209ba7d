CREATE TABLE rooms (
    id BLOB PRIMARY KEY,
    length INTEGER NOT NULL,
    size INTEGER NOT NULL,
    -- Seconds since 1970.
    written_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
    room BLOB NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (room, number)
) STRICT;
