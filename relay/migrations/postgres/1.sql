-- Nothing that an append changes is indexed, and the pages keep room, so that its update is heap-only.
CREATE TABLE rooms (
    id bytea PRIMARY KEY,
    length bigint NOT NULL,
    size bigint NOT NULL,
    -- Seconds since 1970.
    written_at bigint NOT NULL
) WITH (fillfactor = 80);

CREATE TABLE entries (
    room bytea NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number bigint NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (room, number)
);

-- Of two writers, the second waits for the room's row and then finds that its number is no longer next.
CREATE FUNCTION push_entry(room bytea, number bigint, bytes bytea, written bigint, largest_room bigint)
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF number = 0 THEN
        INSERT INTO rooms SELECT room, 1, octet_length(bytes), written WHERE largest_room >= 0
        ON CONFLICT DO NOTHING;
    ELSE
        UPDATE rooms SET length = length + 1, size = size + octet_length(bytes), written_at = written
        WHERE id = room AND length = number AND size <= largest_room;
    END IF;
    IF FOUND THEN
        INSERT INTO entries VALUES (room, number, bytes);
    END IF;
    RETURN FOUND;
END
$$;

-- Who is connected where. Each relay writes its rows again when it reconnects, so they need not survive a crash.
CREATE UNLOGGED TABLE relays (
    id bigint PRIMARY KEY,
    seen_at timestamptz NOT NULL DEFAULT now()
);

CREATE UNLOGGED TABLE presence (
    room bytea NOT NULL,
    relay bigint NOT NULL REFERENCES relays ON DELETE CASCADE,
    badges bytea NOT NULL,
    PRIMARY KEY (room, relay)
);
