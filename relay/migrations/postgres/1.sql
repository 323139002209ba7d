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
