-- What a property's rules of demand came to for one room type and month: each night's percent and
-- the rules behind it, packed. A month in which no rule applies has no row. It is written under the
-- property's lock, and holds no price.
CREATE TABLE yields (
  property text COLLATE "C" NOT NULL,
  month date NOT NULL,
  room text COLLATE "C" NOT NULL,
  data bytea NOT NULL,
  PRIMARY KEY (property, month, room)
);

-- How far the rules have been followed at each property that applies them.
CREATE TABLE yield_states (
  property text COLLATE "C" PRIMARY KEY,
  -- `yields` is right for this revision, on the local day between these two times.
  revision bigint NOT NULL,
  day_start timestamptz NOT NULL,
  day_end timestamptz NOT NULL,
  -- The forecasts that the rules read, and the revision of the last import before they were made.
  forecasts bytea,
  imported_revision bigint NOT NULL
) WITH (fillfactor = 70);

-- Workers look for these properties all the time, and must not read every property's settings.
ALTER TABLE properties ADD applies_yield boolean NOT NULL
  GENERATED ALWAYS AS (coalesce(settings #>> '{yield,mode}' = 'apply', false)) STORED;

-- False keeps a room type's night as it was loaded.
ALTER TABLE dated_values ADD yield boolean[];

CREATE OR REPLACE VIEW nightly_values AS
SELECT
  property, room, plan, feed, month + day - 1 AS night,
  price_1[day] AS price_1, price_2[day] AS price_2, price_3[day] AS price_3, price_4[day] AS price_4,
  price_5[day] AS price_5, price_6[day] AS price_6, price_7[day] AS price_7, price_8[day] AS price_8,
  price_9[day] AS price_9, price_10[day] AS price_10, price_11[day] AS price_11, price_12[day] AS price_12,
  price_13[day] AS price_13, price_14[day] AS price_14, price_15[day] AS price_15, price_16[day] AS price_16,
  price_17[day] AS price_17, price_18[day] AS price_18, price_19[day] AS price_19, price_20[day] AS price_20,
  stop_sell[day] AS stop_sell, closed_to_arrival[day] AS closed_to_arrival,
  closed_to_departure[day] AS closed_to_departure, min_stay_arrival[day] AS min_stay_arrival,
  min_stay_through[day] AS min_stay_through, max_stay_arrival[day] AS max_stay_arrival,
  max_stay_through[day] AS max_stay_through, stay_lengths[day] AS stay_lengths,
  rooms[day] AS rooms, out_of_order[day] AS out_of_order, overbooking[day] AS overbooking,
  blocked[day] AS blocked, label[day] AS label, allotment[day] AS allotment, yield[day] AS yield
FROM dated_values, generate_series(1, (month + interval '1 month')::date - month) AS day;
