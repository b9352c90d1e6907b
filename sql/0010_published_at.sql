-- When a property's grids were last published. Servers ask for the latest, to learn of new grids without asking about
-- each property that they hold.
ALTER TABLE publications ADD published_at timestamptz;
CREATE INDEX publications_by_time ON publications (published_at);

UPDATE schema_migrations SET additive = true WHERE version = 10;
