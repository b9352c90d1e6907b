-- A booking's JSON document becomes a packed record. `vacancy migrate` converts each one after this
-- script, in the same transaction, and then drops the columns `document`.
ALTER TABLE bookings
  -- Rooms, prices, terms, history, and what other systems have stated.
  ADD record bytea,
  -- The rest is worked out from the record whenever that is written, for queries that decode no booking.
  -- What it adds to reports, night by night. Null for a hold.
  ADD sales bytea,
  -- What it added before it was changed or called off, and the last night that any of that has.
  ADD former_sales bytea,
  ADD last_former_night date,
  ADD source text,
  ADD left_on date,
  -- The keys of its rooms' plans.
  ADD plans text[],
  -- A hash of the property with each number from another system that is not its reference.
  ADD aliases bigint[],
  ADD has_conflict boolean NOT NULL DEFAULT false;
-- A property's row is never deleted. Checking it for each booking of a large import would walk through every
-- version of that row which the sales since the import began have left.
ALTER TABLE bookings DROP CONSTRAINT bookings_property_fkey;
ALTER TABLE undo_bookings ADD record bytea;
-- For erasure.
CREATE INDEX undo_bookings_by_id ON undo_bookings (property, id) WHERE record IS NOT NULL;
ALTER TABLE removed_bookings ADD record bytea, ADD source text, ADD left_on date, ADD plans text[];

DROP INDEX bookings_by_source;
CREATE INDEX bookings_by_source ON bookings (property, lower(source), id) WHERE lower(source) IS NOT NULL;
-- Without a list of pending entries, which an import would read through for each of its look-ups.
CREATE INDEX bookings_by_alias ON bookings USING gin (aliases) WITH (fastupdate = off) WHERE aliases IS NOT NULL;
CREATE INDEX bookings_by_former_night ON bookings (property, last_former_night)
  WHERE last_former_night IS NOT NULL;
CREATE INDEX bookings_in_conflict ON bookings (property) WHERE has_conflict;

-- Settings whose room types have since been replaced. They still hold for the nights before `until`.
CREATE TABLE past_settings (
  property text COLLATE "C" NOT NULL,
  until date NOT NULL,
  settings jsonb NOT NULL,
  PRIMARY KEY (property, until)
);

-- A large import's events take a row for each run of them, since they are written under the property's lock.
-- The row has the last sequence of its run, and `bookings` has the `id` that each one's data starts with.
ALTER TABLE events ADD run bigint NOT NULL DEFAULT 1, ADD bookings text;
-- It only spares the time to compress them, and Citus cannot set it on a distributed table.
DO $$ BEGIN
  IF to_regclass('pg_dist_partition') IS NULL THEN
    ALTER TABLE events ALTER bookings SET STORAGE EXTERNAL;
  END IF;
END $$;
