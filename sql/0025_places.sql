-- The rectangle around the locations of a property and its lets, with longitudes as x. It only
-- narrows a search, which then goes by what the public is shown. Locations are rounded as a let's
-- are for the public, so that not even a search's speed tells more of one.
CREATE FUNCTION area_of(settings jsonb) RETURNS box LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT box(point(min(longitude), min(latitude)), point(max(longitude), max(latitude)))
  FROM (
    SELECT round((place ->> 'latitude')::numeric, 2) AS latitude,
      round((place ->> 'longitude')::numeric, 2) AS longitude
    FROM jsonb_array_elements(
      jsonb_path_query_array(settings, '$.location')
      || jsonb_path_query_array(settings, '$.rooms[*].location')) AS place
  ) AS places
$$;

ALTER TABLE properties
  ADD area box GENERATED ALWAYS AS (area_of(settings)) STORED,
  ADD is_listed boolean NOT NULL
    GENERATED ALWAYS AS (coalesce(settings ->> 'listed' = 'true', false)) STORED;

CREATE INDEX properties_by_area ON properties USING gist (area) WHERE area IS NOT NULL;
CREATE INDEX listed_properties ON properties (property) WHERE is_listed;

UPDATE schema_migrations SET additive = true WHERE version = 25;
