-- When the installation's own chores last went well, and last failed. A backup leaves these rows out.
CREATE TABLE upkeep (
  chore text COLLATE "C" PRIMARY KEY,
  succeeded_at timestamptz,
  -- Both are null once it has succeeded again.
  failed_at timestamptz,
  failure text
) WITH (fillfactor = 50);

UPDATE schema_migrations SET additive = true WHERE version = 24;
