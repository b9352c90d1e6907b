UPDATE schema_migrations SET additive = true WHERE version = 27;

-- The failure and the warnings of a row once more, each as JSON with its code and what it concerns.
-- A sentence with no entry has the code `other`. An entry whose sentence has gone is ignored.
ALTER TABLE connections ADD COLUMN troubles text[] NOT NULL DEFAULT '{}';
ALTER TABLE channex_routes ADD COLUMN troubles text[] NOT NULL DEFAULT '{}';
ALTER TABLE channex_revisions ADD COLUMN troubles text[] NOT NULL DEFAULT '{}';
