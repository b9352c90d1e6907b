-- The codes that an import or an undo changed. What was kept for an undo, or exported, before then
-- still has the old ones, and is read through these rows. They are never deleted.
CREATE TABLE renamings (
  property text COLLATE "C" NOT NULL,
  import bigint NOT NULL,
  -- The property's first revision with the new codes.
  revision bigint NOT NULL,
  is_undo boolean NOT NULL,
  -- Each old code with its new one, packed.
  data bytea NOT NULL,
  PRIMARY KEY (property, import)
);

-- All that has been loaded for a property's seasons, as each import that changed it left it.
CREATE TABLE season_values (
  property text COLLATE "C" NOT NULL,
  import bigint NOT NULL,
  -- By series, season, field and weekday: the value and the import that loaded it, packed.
  data bytea NOT NULL,
  PRIMARY KEY (property, import)
);

-- Edits that came with an Idempotency-Key, kept for 24 hours.
CREATE TABLE edit_attempts (
  property text COLLATE "C" NOT NULL,
  key_hash bytea NOT NULL,
  request_hash bytea NOT NULL,
  -- The answer that it got, as JSON.
  report bytea NOT NULL,
  made_at timestamptz NOT NULL,
  PRIMARY KEY (property, key_hash)
);
