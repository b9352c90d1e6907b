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
