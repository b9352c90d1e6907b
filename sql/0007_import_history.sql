UPDATE schema_migrations SET additive = true WHERE version = 7;

-- A hash of the price_change rows of each file that has some, so that loading one twice can be warned of.
ALTER TABLE imports ADD change_digests text[];
CREATE INDEX imports_with_changes ON imports (id) WHERE change_digests IS NOT NULL;

-- The revision that each import left a property at. With the undo tables, it gives the values of an earlier revision.
CREATE TABLE import_revisions (
  property text COLLATE "C" NOT NULL,
  import bigint NOT NULL,
  revision bigint NOT NULL,
  PRIMARY KEY (property, import)
);

-- The row that imports of one property take turns on. Bookings never need it, so they go on while an import works.
CREATE TABLE import_locks (property text COLLATE "C" PRIMARY KEY);

-- An import that states a booking again, unchanged, becomes its writer. That is noted here, and overrides the two
-- columns in bookings, because an update there would lock the row against its guest until the import commits.
CREATE TABLE booking_claims (
  property text COLLATE "C" NOT NULL,
  reference text COLLATE "C" NOT NULL,
  writer bigint NOT NULL,
  written_revision bigint,
  PRIMARY KEY (property, reference)
);

-- Blocked nights that a channel may only be handing back, since the feed that it is given had closed them.
CREATE TABLE echoes (
  property text COLLATE "C" NOT NULL,
  night date NOT NULL,
  room text COLLATE "C" NOT NULL,
  feed text COLLATE "C" NOT NULL,
  -- By the rules' clock: when it appeared, or when its cause last went.
  cause_seen_at timestamptz NOT NULL,
  PRIMARY KEY (property, night, room, feed)
);
