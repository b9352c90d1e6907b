CREATE TABLE bookings (
  property text COLLATE "C" NOT NULL REFERENCES properties,
  -- A UUID that starts with the time, so that the key also orders bookings by age.
  id text COLLATE "C" NOT NULL,
  reference text COLLATE "C" NOT NULL,
  -- A hold stays 'held' after expires_at until it is released, but no longer counts.
  status text NOT NULL,
  check_in date NOT NULL,
  check_out date NOT NULL,
  expires_at timestamptz,
  -- The property's revision when it was last written.
  revision bigint NOT NULL,
  -- The only place where a guest's details are kept.
  guest json,
  -- Rooms, prices, terms and history.
  document json NOT NULL,
  token_hash bytea,
  PRIMARY KEY (property, id)
);
-- These conditions always hold, and keep each index to the queries that name its column. While the table is small, the
-- planner would otherwise take any of them for a look-up by id, and keep that plan as the table grows.
CREATE UNIQUE INDEX bookings_by_reference ON bookings (property, reference) WHERE reference IS NOT NULL;
CREATE INDEX bookings_by_revision ON bookings (property, revision, id) WHERE revision IS NOT NULL;
CREATE INDEX bookings_by_check_out ON bookings (property, check_out) WHERE check_out IS NOT NULL;
CREATE INDEX bookings_on_hold ON bookings (property, expires_at) WHERE status = 'held';

-- The rooms that bookings take, with an element for each night of the month. `vacancy check` recounts it.
CREATE TABLE rooms_sold (
  property text COLLATE "C" NOT NULL REFERENCES properties,
  month date NOT NULL,
  room text COLLATE "C" NOT NULL,
  booked bigint[] NOT NULL,
  held bigint[] NOT NULL,
  PRIMARY KEY (property, month, room)
) WITH (fillfactor = 50);

-- Kept for 24 hours. Nothing here gives back the key, the request or the booking's token.
CREATE TABLE idempotency_keys (
  property text COLLATE "C" NOT NULL,
  key_hash bytea NOT NULL,
  request_hash bytea NOT NULL,
  -- With the caller's own secrets, it yields the booking's token again.
  salt bytea NOT NULL,
  booking text COLLATE "C" NOT NULL,
  -- Set for anonymous callers, whose room-nights are capped.
  client_hash bytea,
  room_nights bigint NOT NULL,
  made_at timestamptz NOT NULL,
  PRIMARY KEY (property, key_hash)
);
CREATE INDEX anonymous_bookings ON idempotency_keys (property, made_at) WHERE client_hash IS NOT NULL;

-- A reference table: a key is looked up before its property is known.
CREATE TABLE api_keys (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  hash bytea NOT NULL UNIQUE,
  scope text NOT NULL,
  -- Null for every property.
  property text COLLATE "C",
  -- For the scope 'feed'.
  room text COLLATE "C",
  feed text COLLATE "C",
  created_at timestamptz NOT NULL DEFAULT now(),
  revoked_at timestamptz
);
