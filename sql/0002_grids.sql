-- What each revision touched. A writer appends one in its own transaction, and a rebuild deletes those it has seen.
CREATE TABLE dirty_marks (
  property text COLLATE "C" NOT NULL,
  revision bigint NOT NULL,
  changes_settings boolean NOT NULL,
  rate_months date[] NOT NULL,
  room_months date[] NOT NULL,
  made_at timestamptz NOT NULL,
  PRIMARY KEY (property, revision)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

-- What a property's grids were built from. It is also the row that a rebuild locks, which writers never need.
CREATE TABLE publications (
  property text COLLATE "C" NOT NULL REFERENCES properties,
  format bigint NOT NULL,
  revision bigint NOT NULL DEFAULT 0,
  rates_revision bigint NOT NULL DEFAULT 0,
  -- Null, like the months, while there are no grids.
  settings jsonb,
  first_month date,
  last_month date,
  -- When all of its grids were last built.
  recomputed_at timestamptz,
  -- Why the last rebuild failed, if it did.
  failure text,
  failed_revision bigint,
  failed_at timestamptz,
  PRIMARY KEY (property, format)
) WITH (fillfactor = 70);

-- A month is two rows, so that a booking rewrites no prices. All of it can be built again from the other tables.
CREATE TABLE grids (
  property text COLLATE "C" NOT NULL,
  format bigint NOT NULL,
  month date NOT NULL,
  -- 'rates' or 'rooms'.
  part text COLLATE "C" NOT NULL,
  data bytea NOT NULL,
  PRIMARY KEY (property, format, month, part)
);
