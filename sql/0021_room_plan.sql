-- The room plan. Shopping and selling read none of these tables.

-- How far a property's plan has followed its writes. Whoever writes the plan raises `version`, and
-- so holds this row until the commit.
CREATE TABLE room_plans (
  property text COLLATE "C" PRIMARY KEY,
  version bigint NOT NULL DEFAULT 0,
  revision bigint NOT NULL DEFAULT 0,
  -- A hash of the units, parts and turnover that it was arranged for.
  layout bytea,
  arranged_on date,
  -- By the clock of the rules: the property's next midnight, or when an echo may become a stay.
  due_at timestamptz
) WITH (fillfactor = 50);
CREATE INDEX properties_with_units ON properties (property) WHERE settings @? '$.rooms[*].units';

-- A run of nights that needs one unit. Units that the desk has chosen are also in the booking.
CREATE TABLE planned_stays (
  property text COLLATE "C" NOT NULL,
  -- Empty for a calendar's block.
  booking text COLLATE "C" NOT NULL,
  check_out date NOT NULL,
  check_in date NOT NULL,
  stay_id bigint NOT NULL,
  -- The room type whose unit it needs, and `room` the one that was sold.
  pool text COLLATE "C" NOT NULL,
  lane bigint NOT NULL,
  room text COLLATE "C" NOT NULL,
  room_id bigint NOT NULL,
  feed text COLLATE "C",
  -- The check-out, or the end of the turnover.
  taken_until date NOT NULL,
  -- Null while it is unplaced.
  unit text COLLATE "C",
  is_fixed boolean NOT NULL,
  is_vacated boolean NOT NULL,
  since bigint NOT NULL,
  PRIMARY KEY (property, booking, check_out, check_in, stay_id, pool, lane)
);
CREATE INDEX planned_stays_by_night ON planned_stays (property, taken_until, check_in, pool)
  WHERE taken_until IS NOT NULL;
CREATE INDEX planned_stays_by_unit ON planned_stays (property, unit) WHERE unit IS NOT NULL;
-- Only these can be without a unit on some night.
CREATE INDEX planned_stays_to_check ON planned_stays (property, check_out)
  WHERE unit IS NULL OR is_fixed;

-- What they take off sale is in `dated_values`, under the feed '*'.
CREATE TABLE outages (
  property text COLLATE "C" NOT NULL,
  -- The property's revision when it was made.
  id bigint NOT NULL,
  unit text COLLATE "C" NOT NULL,
  first_night date NOT NULL,
  until date NOT NULL,
  reason text,
  made_by text,
  PRIMARY KEY (property, id)
);

CREATE TABLE unclean_units (
  property text COLLATE "C" NOT NULL,
  -- In lower case.
  unit text COLLATE "C" NOT NULL,
  PRIMARY KEY (property, unit)
);
