UPDATE schema_migrations SET additive = true WHERE version = 9;

-- A webhook, a fetched calendar or a channel manager. Its times are the database's, and never the rules' clock.
CREATE TABLE connections (
  property text COLLATE "C" NOT NULL REFERENCES properties,
  name text COLLATE "C" NOT NULL,
  kind text NOT NULL,
  host text NOT NULL,
  -- All that the admin gave and that is no secret.
  settings json NOT NULL,
  -- The URL and any key, sealed with VACANCY_SECRET_KEY.
  sealed bytea NOT NULL,
  -- The types of event that it waits for, as patterns for LIKE.
  event_patterns text[] NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),

  state text NOT NULL DEFAULT 'ok' CHECK (state IN ('ok', 'failing', 'disabled')),
  last_success timestamptz,
  last_error text,
  failures bigint NOT NULL DEFAULT 0,
  failing_since timestamptz,
  warnings text[] NOT NULL DEFAULT '{}',
  -- Work that waits, apart from the events after the cursor, and since when.
  unsent bigint NOT NULL DEFAULT 0,
  behind_since timestamptz,
  -- The sequence of the last event that it has dealt with.
  event_cursor bigint NOT NULL,
  -- How many fetches running would have left its feed with no future night.
  empty_fetches bigint NOT NULL DEFAULT 0,

  -- Its next turn comes at `due_at`, or at the first event after the cursor once `wakes_at` has passed.
  due_at timestamptz,
  wakes_at timestamptz,
  -- The worker whose turn it is renews its lease every few seconds, and names it in each write.
  lease text,
  leased_until timestamptz NOT NULL DEFAULT '-infinity',
  PRIMARY KEY (property, name)
) WITH (fillfactor = 70);

CREATE INDEX connections_due ON connections (kind, due_at);

-- How far a Channex connection has come on one of its three routes.
CREATE TABLE channex_routes (
  property text COLLATE "C" NOT NULL,
  name text COLLATE "C" NOT NULL,
  route text COLLATE "C" NOT NULL,
  due_at timestamptz NOT NULL,
  paused_until timestamptz,
  -- The latest calls, newest first, for the limit on calls in a minute.
  calls timestamptz[] NOT NULL,
  -- The property's revision, or for restrictions its rates_revision, that was last compared with `accepted`.
  revision bigint NOT NULL,
  full_sync_at timestamptz,
  unsent bigint NOT NULL,
  failures bigint NOT NULL,
  error text,
  warnings text[] NOT NULL,
  -- What Channex is known to hold, day by day, packed.
  accepted bytea,
  PRIMARY KEY (property, name, route),
  FOREIGN KEY (property, name) REFERENCES connections ON DELETE CASCADE
) WITH (fillfactor = 70);

-- Each booking revision that Channex has sent. The rows outlast their connection, since a mapping is mended by making
-- the connection again.
CREATE TABLE channex_revisions (
  property text COLLATE "C" NOT NULL REFERENCES properties,
  id text COLLATE "C" NOT NULL,
  channex_property text NOT NULL,
  booking text COLLATE "C" NOT NULL,
  -- By Channex's clock. It orders the revisions of one booking.
  inserted_at timestamptz NOT NULL,
  room_types text[] NOT NULL,
  arrival date,
  departure date,
  -- Set while it is its booking's latest revision, and the admin should know something about it.
  warning text,
  -- Only the fields that make a booking, and only until it has been placed in full. Never card data.
  document jsonb,
  stored_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (property, id)
);

CREATE INDEX channex_revisions_by_booking ON channex_revisions (property, booking);
CREATE INDEX channex_revisions_with_warnings ON channex_revisions (property) WHERE warning IS NOT NULL;
