CREATE FUNCTION public.push_record(room bytea, number bigint, bytes bytea, sealed bytea, author bytea, new_seats bytea, joins boolean, stamp bigint, opened_by integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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
CREATE TABLE public.alerts (
    room bytea NOT NULL,
    seat bytea NOT NULL,
    public_key bytea NOT NULL,
    auth bytea NOT NULL,
    endpoint bytea NOT NULL,
    site bytea NOT NULL,
    news bigint NOT NULL,
    unheard bigint NOT NULL,
    is_rung boolean NOT NULL
);
CREATE TABLE public.entries (
    room bytea NOT NULL,
    number bigint NOT NULL,
    record bytea NOT NULL,
    sealed bytea
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE UNLOGGED TABLE public.presence (
    room bytea NOT NULL,
    relay bigint NOT NULL,
    keys bytea NOT NULL
);
CREATE TABLE public.probe (
    id bigint NOT NULL,
    written_at bigint NOT NULL
);
CREATE TABLE public.push_key (
    id bigint NOT NULL,
    pkcs8 bytea NOT NULL
);
CREATE UNLOGGED TABLE public.relays (
    id bigint NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rooms (
    id bytea NOT NULL,
    length bigint NOT NULL,
    size bigint NOT NULL,
    written_at bigint NOT NULL,
    seats bytea DEFAULT '\x'::bytea NOT NULL,
    is_joined boolean DEFAULT false NOT NULL,
    last_author bytea DEFAULT '\x'::bytea NOT NULL,
    kept_until bigint DEFAULT 0 NOT NULL,
    opener integer
)
WITH (fillfactor='80');
CREATE TABLE public.tombstones (
    room bytea NOT NULL
);
INSERT INTO public.alerts VALUES ('\x00000000000000000000000000000001', '\x8139770ea87d175f56a35466c34c7ecccb8d8a91b4ee37a25df60f5b8fc9b394', '\x04abf3a4413c7ff572b86ad1ad0972d592af8e5678f7601723e0b86f7f18d4910d51d0abb611c5d6abdcbc60184ee9af7a5e72ad39e04169559a09da47bbb013bc', '\x05050505050505050505050505050505', '\x687474703a2f2f3132372e302e302e313a33333034352f6775657374', '\x', 1, 2, false);
INSERT INTO public.entries VALUES ('\x00000000000000000000000000000001', 0, '\x05000001a2c2bad1ce8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5cc09b939252434f18dcbd455292d760c8c85aacea8dbb5ba85be35ab224152c76a728a9157e08d9e69f7045705edf8dff51b58edf19da2447b2334809abe3180c00000000000000000000000000000000000000000000000000000000000000000102b6d6bcbe1aca250cc844a9c5633ab90c3f74f53ec3cda5950a8d9a4a77b086b4359d6e2ab7d416e84bd0b6c26d321fdc00729ee6e2b6a312e75e1e000e45c7900000', '\x010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202');
INSERT INTO public.entries VALUES ('\x00000000000000000000000000000001', 1, '\x01000001a2c2bad1d88139770ea87d175f56a35466c34c7ecccb8d8a91b4ee37a25df60f5b8fc9b394caae08974e2a004ed76d9172660c12eb7ec1a18f1fa33837f2040dde92a3ccc4cae3d3468cd4170f5d1794b6f7938bd1f630b4fe513dbb043edde0a3f74b340e6fcb62066e2dfd7d27b1e31f6872ba440923fd23308f3325bbcca23417a0fbdc020100000000000000010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101', NULL);
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.probe VALUES (1, 1798563353001);
INSERT INTO public.push_key VALUES (1, '\x308187020100301306072a8648ce3d020106082a8648ce3d030107046d306b020101042054944d0bfa8de8760c11f4747c8aff1cfa7c763762d675de589eb0c0c7b61e06a14403420004bd936049a233df3e65dd7fa9e631e90f933745484e0107800690b9f3808c4fd6ddf804130fd4ed07f475713879b48d58774366393e2ea232aba44e8674dc00ae');
INSERT INTO public.rooms VALUES ('\x00000000000000000000000000000001', 2, 522, 1798563353, '\x8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c00000001000000000000013f8139770ea87d175f56a35466c34c7ecccb8d8a91b4ee37a25df60f5b8fc9b3940000000100000000000000cb', true, '\x8139770ea87d175f56a35466c34c7ecccb8d8a91b4ee37a25df60f5b8fc9b394', 0, NULL);
INSERT INTO public.tombstones VALUES ('\x00000000000000000000000000000002');
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (room, seat);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (room, relay);
ALTER TABLE ONLY public.probe
    ADD CONSTRAINT probe_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_key
    ADD CONSTRAINT push_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.relays
    ADD CONSTRAINT relays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tombstones
    ADD CONSTRAINT tombstones_pkey PRIMARY KEY (room);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_relay_fkey FOREIGN KEY (relay) REFERENCES public.relays(id) ON DELETE CASCADE;
CREATE INDEX rooms_by_opener ON public.rooms USING btree (opener);
