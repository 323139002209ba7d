-- An entry of version 1 becomes an unsigned record, which is a zero and then its bytes. Under the new name, a relay
-- of version 1 that is still running fails, and does not misread them.
ALTER TABLE entries RENAME COLUMN bytes TO record;
ALTER TABLE entries
    ALTER COLUMN record TYPE bytea USING '\x00'::bytea || record,
    -- A deposit's envelopes.
    ADD COLUMN sealed bytea;

ALTER TABLE rooms
    -- For each seat: its key, and how many entries and bytes it has used.
    ADD COLUMN seats bytea NOT NULL DEFAULT '',
    ADD COLUMN is_joined boolean NOT NULL DEFAULT false,
    -- The key that signed the last entry, and until when, in milliseconds, the next number is kept from it.
    ADD COLUMN last_author bytea NOT NULL DEFAULT '',
    ADD COLUMN kept_until bigint NOT NULL DEFAULT 0,
    -- Whose share of the store it counts for.
    ADD COLUMN opener integer;
CREATE INDEX rooms_by_opener ON rooms (opener);
UPDATE rooms SET size = size + length, is_joined = length > 1;

-- Of two writers, the second waits for the room's row and then finds that its number is no longer next.
DROP FUNCTION push_entry;
CREATE FUNCTION push_record(
    room bytea, number bigint, bytes bytea, sealed bytea, author bytea, new_seats bytea, joins boolean, stamp bigint,
    opened_by integer
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    added bigint := octet_length(bytes) + coalesce(octet_length(sealed), 0);
BEGIN
    IF number = 0 THEN
        INSERT INTO rooms VALUES (room, 1, added, stamp / 1000, new_seats, joins, author, 0, opened_by)
        ON CONFLICT DO NOTHING;
    ELSE
        UPDATE rooms SET length = length + 1, size = size + added, written_at = stamp / 1000, seats = new_seats,
            is_joined = is_joined OR joins, last_author = author, kept_until = 0
        WHERE id = room AND length = number AND (last_author <> author OR kept_until <= stamp);
    END IF;
    IF FOUND THEN
        INSERT INTO entries VALUES (room, number, bytes, sealed);
    END IF;
    RETURN FOUND;
END
$$;

CREATE TABLE tombstones (room bytea PRIMARY KEY);

CREATE TABLE alerts (
    room bytea NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat bytea NOT NULL,
    public_key bytea NOT NULL,
    auth bytea NOT NULL,
    endpoint bytea NOT NULL,
    site bytea NOT NULL,
    -- The last entry that the other seat asked to ring about.
    news bigint NOT NULL,
    -- The first entry that this seat may yet be rung about.
    unheard bigint NOT NULL,
    is_rung boolean NOT NULL,
    PRIMARY KEY (room, seat)
);

-- These two have one row each.
CREATE TABLE push_key (id bigint PRIMARY KEY, pkcs8 bytea NOT NULL);
CREATE TABLE probe (id bigint PRIMARY KEY, written_at bigint NOT NULL);

-- A key for each connection, or zeros if it has proved none.
DELETE FROM presence;
ALTER TABLE presence RENAME COLUMN badges TO keys;
