-- A reference table: one import can write to many properties. An undo is an import too.
CREATE TABLE imports (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  made_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  who text NOT NULL,
  undoes bigint REFERENCES imports,
  -- An element for each file.
  file_names text[] NOT NULL,
  file_formats text[] NOT NULL,
  file_rows bigint[] NOT NULL,
  -- Where its rows in the tables below are.
  properties text[] NOT NULL,
  settings_changed bigint NOT NULL DEFAULT 0,
  values_changed bigint NOT NULL DEFAULT 0,
  bookings_changed bigint NOT NULL DEFAULT 0,
  -- Those rows have been deleted, since it is too old to undo.
  is_forgotten boolean NOT NULL DEFAULT false
);
CREATE INDEX imports_by_undone ON imports (undoes) WHERE undoes IS NOT NULL;
CREATE INDEX imports_to_forget ON imports (made_at) WHERE NOT is_forgotten;

-- A writer is the import that a value counts as written by, or 0 for none. Writing the same value again takes it over.
ALTER TABLE properties ADD writer bigint NOT NULL DEFAULT 0;
-- The writer of each cell, cleared ones too, packed. So a row may hold no value at all.
ALTER TABLE dated_values ADD writers bytea NOT NULL DEFAULT '';
-- A booking has been changed since its writer wrote it unless written_revision equals its revision.
ALTER TABLE bookings ADD writer bigint NOT NULL DEFAULT 0, ADD written_revision bigint;

-- The rest is what each import replaced. An undo restores whatever still has the writer that the import left there.
CREATE TABLE undo_settings (
  property text COLLATE "C" NOT NULL,
  import bigint NOT NULL,
  -- Null where the import created the property.
  settings jsonb,
  writer bigint NOT NULL,
  writer_left bigint NOT NULL,
  PRIMARY KEY (property, import)
);

CREATE TABLE undo_values (
  property text COLLATE "C" NOT NULL,
  import bigint NOT NULL,
  first_month date NOT NULL,
  end_month date NOT NULL,
  -- Of the prices in it.
  currency text,
  -- Each cell that was written, with its value and writer before and its writer after, packed.
  data bytea NOT NULL,
  PRIMARY KEY (property, import, first_month)
);

CREATE TABLE undo_bookings (
  property text COLLATE "C" NOT NULL,
  import bigint NOT NULL,
  reference text COLLATE "C" NOT NULL,
  writer_left bigint NOT NULL,
  -- False where the import stated the same facts again.
  is_altered boolean NOT NULL,
  -- As in bookings, and null where the import added the booking. Erasing a guest must reach this copy too.
  id text COLLATE "C",
  status text,
  check_in date,
  check_out date,
  expires_at timestamptz,
  revision bigint,
  guest json,
  document json,
  token_hash bytea,
  writer bigint,
  written_revision bigint,
  PRIMARY KEY (property, import, reference)
);
