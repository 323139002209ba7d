CREATE FUNCTION public.push_entry(room bytea, number bigint, bytes bytea, written bigint, largest_room bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public.entries (
    room bytea NOT NULL,
    number bigint NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE UNLOGGED TABLE public.presence (
    room bytea NOT NULL,
    relay bigint NOT NULL,
    badges bytea NOT NULL
);
CREATE UNLOGGED TABLE public.relays (
    id bigint NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rooms (
    id bytea NOT NULL,
    length bigint NOT NULL,
    size bigint NOT NULL,
    written_at bigint NOT NULL
)
WITH (fillfactor='80');
INSERT INTO public.entries VALUES ('\x01010101010101010101010101010101', 0, '\x637265617465');
INSERT INTO public.entries VALUES ('\x01010101010101010101010101010101', 1, '\x6a6f696e');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.rooms VALUES ('\x01010101010101010101010101010101', 2, 10, 1798352608);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (room, relay);
ALTER TABLE ONLY public.relays
    ADD CONSTRAINT relays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_relay_fkey FOREIGN KEY (relay) REFERENCES public.relays(id) ON DELETE CASCADE;
