-- Every key leads with the property, and there are no triggers, so that the tables can be sharded by property.
-- Properties, room types, plans and feeds are named by their codes in lower case.

CREATE TABLE properties (
  property text COLLATE "C" PRIMARY KEY,
  -- The property file, with its defaults spelled out. Null once an undo has removed the property: the row stays, so
  -- that its revisions never start again.
  settings jsonb,
  currency text GENERATED ALWAYS AS (settings ->> 'currency') STORED,
  -- Rises with every write to the property.
  revision bigint NOT NULL DEFAULT 0,
  -- The last revision that changed settings, prices, restrictions or labels.
  rates_revision bigint NOT NULL DEFAULT 0,
  changed_at timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 70);

-- Every writer calls this first, and reads only afterwards, in a new statement. It returns the properties that exist.
CREATE FUNCTION lock_properties(keys text[]) RETURNS SETOF text LANGUAGE plpgsql AS $$
BEGIN
  RETURN QUERY
    SELECT property::text COLLATE "default" FROM properties WHERE property = ANY (keys) ORDER BY properties.property
    FOR NO KEY UPDATE;
END
$$;

-- One month of one series. Each array has an element for each day, null where the day has no value.
--   room and plan: prices and restrictions        room alone: counts
--   room and feed: rooms blocked by that feed     none of them: labels
-- Its many rows are loaded in bulk, and a property's row is never deleted, so it goes without a foreign key.
CREATE TABLE dated_values (
  property text COLLATE "C" NOT NULL,
  month date NOT NULL,
  room text COLLATE "C" NOT NULL,
  plan text COLLATE "C" NOT NULL,
  feed text COLLATE "C" NOT NULL,
  -- In minor units, by number of guests.
  price_1 bigint[], price_2 bigint[], price_3 bigint[], price_4 bigint[], price_5 bigint[],
  price_6 bigint[], price_7 bigint[], price_8 bigint[], price_9 bigint[], price_10 bigint[],
  price_11 bigint[], price_12 bigint[], price_13 bigint[], price_14 bigint[], price_15 bigint[],
  price_16 bigint[], price_17 bigint[], price_18 bigint[], price_19 bigint[], price_20 bigint[],
  stop_sell boolean[], closed_to_arrival boolean[], closed_to_departure boolean[],
  -- 0 is no limit.
  min_stay_arrival integer[], min_stay_through integer[], max_stay_arrival integer[], max_stay_through integer[],
  -- 0 allows every length. Otherwise bit 0 is set, and bit n allows n nights.
  stay_lengths integer[],
  rooms integer[], out_of_order integer[], overbooking integer[], blocked integer[],
  label text[],
  PRIMARY KEY (property, month, room, plan, feed)
);

-- The same values with a row for each night, for reports.
CREATE VIEW nightly_values AS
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
  blocked[day] AS blocked, label[day] AS label
FROM dated_values, generate_series(1, (month + interval '1 month')::date - month) AS day;

-- A zone's offsets from UTC in seconds, each with the second at which it starts. No rows for an unknown zone.
-- It samples every three days, which is less than any offset lasts, and bisects where two samples differ.
CREATE FUNCTION zone_periods(zone text) RETURNS TABLE (start bigint, utc_offset integer)
LANGUAGE plpgsql SET timezone = 'UTC' AS $$
BEGIN
  PERFORM set_config('timezone', zone, true);
  RETURN QUERY
    WITH RECURSIVE sample AS (
      SELECT at, date_part('timezone', to_timestamp(at))::integer AS ahead
      FROM generate_series(extract(epoch FROM date '1999-01-01')::bigint, extract(epoch FROM date '2104-01-01')::bigint,
        3 * 86400) AS at
    ), change (low, high, earlier, later) AS (
      SELECT * FROM (SELECT coalesce(lag(at) OVER w, at - 1), at, lag(ahead) OVER w AS before, ahead
        FROM sample WINDOW w AS (ORDER BY at)) AS pair
      WHERE before IS DISTINCT FROM ahead
      UNION ALL
      SELECT CASE WHEN unchanged THEN middle ELSE low END, CASE WHEN unchanged THEN high ELSE middle END, earlier, later
      FROM change, LATERAL (SELECT (low + high) / 2 AS middle) AS half,
        LATERAL (SELECT date_part('timezone', to_timestamp(middle)) = earlier AS unchanged) AS probe
      WHERE high - low > 1
    )
    SELECT high, later FROM change WHERE high - low = 1 ORDER BY high;
EXCEPTION WHEN invalid_parameter_value THEN
  RETURN;
END
$$;
