UPDATE schema_migrations SET additive = true WHERE version = 6;

-- The sequence of the property's latest event. It is counted on this row, under the lock, because a database sequence
-- would leave gaps, and a reader that followed one would miss the events of a transaction that commits late.
ALTER TABLE properties ADD last_event bigint NOT NULL DEFAULT 0;

-- What each write did, kept for 30 days. It holds nothing about a guest.
CREATE TABLE events (
  property text COLLATE "C" NOT NULL,
  sequence bigint NOT NULL,
  revision bigint NOT NULL,
  type text NOT NULL,
  made_at timestamptz NOT NULL,
  data json NOT NULL,
  PRIMARY KEY (property, sequence)
);

-- Bookings that an undo took away, without their guests, for those who follow changes by revision.
CREATE TABLE removed_bookings (
  property text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  reference text COLLATE "C" NOT NULL,
  check_in date NOT NULL,
  check_out date NOT NULL,
  revision bigint NOT NULL,
  document json NOT NULL,
  PRIMARY KEY (property, id)
);
CREATE INDEX removed_bookings_by_revision ON removed_bookings (property, revision, id) WHERE revision IS NOT NULL;
