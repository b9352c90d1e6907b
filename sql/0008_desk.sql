UPDATE schema_migrations SET additive = true WHERE version = 8;

-- The rooms whose stay ends on each day, from six days before the month to its last. Turnover nights follow from these
-- and from the settings of the day, so they apply to old bookings too. Missing elements are 0.
-- A row whose room starts with '+' counts an extra, such as a cot.
ALTER TABLE rooms_sold ADD leaving bigint[] NOT NULL DEFAULT '{}';

WITH stay AS (
  SELECT property, lower(sold.room) AS room, sold.count, sold.check_in,
    least(sold.check_out, (document ->> 'left_on')::date) AS day
  FROM bookings, json_to_recordset(document -> 'rooms') AS sold (room text, count bigint, check_in date, check_out date)
  WHERE status IN ('held', 'confirmed', 'checked_in', 'checked_out')
), counted AS (
  SELECT property, room, month, day - month + 6 AS index, sum(count)::bigint AS rooms
  FROM stay, LATERAL (
    SELECT DISTINCT date_trunc('month', (day + ahead)::timestamp)::date AS month FROM unnest(ARRAY[0, 6]) AS ahead
  ) AS reached
  WHERE day >= check_in GROUP BY 1, 2, 3, 4
), by_month AS (
  SELECT property, month, room, (month + interval '1 month')::date - month AS days,
    jsonb_object_agg(index, rooms) AS rooms
  FROM counted GROUP BY 1, 2, 3
)
INSERT INTO rooms_sold (property, month, room, booked, held, leaving)
SELECT property, month, room, array_fill(0::bigint, ARRAY[days]), array_fill(0::bigint, ARRAY[days]),
  ARRAY(SELECT coalesce((rooms ->> index::text)::bigint, 0) FROM generate_series(0, days + 5) AS index ORDER BY index)
FROM by_month
ON CONFLICT (property, month, room) DO UPDATE SET leaving = excluded.leaving;

-- Text without case or accents. An index holds the results, so it must not depend on the server's locale, and it
-- therefore lists the letters that Unicode does not decompose, and the capitals of Greek and Cyrillic.
CREATE FUNCTION folded(original text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN lower(CASE WHEN octet_length(original) = length(original) THEN original ELSE
  translate(
    regexp_replace(regexp_replace(regexp_replace(
      regexp_replace(normalize(original, NFKD), '[\u0300-\u036f]', '', 'g'), '[ßẞ]', 'ss', 'g'), '[Ææ]', 'ae', 'g'),
      '[Œœ]', 'oe', 'g'),
    'ØøŁłĐđÐðĦħıÞ’ςΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІҐЂЈЉЊЋЏ',
    'oollddddhhiþ''σαβγδεζηθικλμνξοπρστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяєіґђјљњћџ')
END COLLATE "C");

-- What a search for a guest looks in.
CREATE FUNCTION guest_text(guest json) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN folded(coalesce(guest ->> 'name', '') || E'\n' || coalesce(guest ->> 'email', ''));

-- A hash of the property with each run of three characters. Text that holds a phrase has all of the phrase's hashes.
-- The cost tells the planner to take them from the index, rather than work them out for each row.
CREATE FUNCTION trigrams(property text, phrase text) RETURNS integer[] LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 2000
AS $$
DECLARE
  hashes integer[] := '{}';
BEGIN
  -- Every booking pays for this, and a loop takes a quarter of the time of a query.
  FOR start IN 1..coalesce(length(phrase), 0) - 2 LOOP
    hashes[start] := hashtext(property || ' ' || substr(phrase, start, 3) COLLATE "C");
  END LOOP;
  RETURN hashes;
END
$$;

-- For the desk's lists. As with the other indexes of bookings, the conditions keep each to its own queries.
CREATE INDEX bookings_by_status ON bookings (property, status, id) WHERE status IS NOT NULL;
CREATE INDEX bookings_by_source ON bookings (property, coalesce(document ->> 'source', 'direct'), id)
  WHERE coalesce(document ->> 'source', 'direct') IS NOT NULL;
CREATE INDEX bookings_by_guest ON bookings USING gin (trigrams(property, guest_text(guest))) WHERE guest IS NOT NULL;
-- Other stays that touch a day are found by their check-out, which is at most 31 days later.
CREATE INDEX long_bookings ON bookings (property, check_out) WHERE check_out - check_in > 31;
