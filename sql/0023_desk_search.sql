-- What the desk's search looks in: all of `guest_text`, the digits of the phone number, and the name
-- with its umlauts written both ways, so that Müller and Mueller find each other.
--
-- It names the schema of the functions that it calls, since a restore builds the index with an empty
-- search path. Plain SQL would not need that, but is set up afresh for each write, which costs a
-- seventh of the bookings a second.
DO $do$ BEGIN EXECUTE format($function$
  CREATE FUNCTION search_text(guest json) RETURNS text LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
  AS $$
  DECLARE
    name text := coalesce(guest ->> 'name', '');
    plain text := %1$I.folded(name);
    shortened text := regexp_replace(plain, '([aou])e', '\1', 'g');
    lengthened text := plain;
  BEGIN
    IF octet_length(name) > length(name) THEN
      lengthened := %1$I.folded(regexp_replace(normalize(name, NFD), '([aouAOU])\u0308', '\1e', 'g'));
    END IF;
    RETURN %1$I.guest_text(guest)
      || E'\n' || regexp_replace(coalesce(guest ->> 'phone', ''), '\(0\)|[^0-9]', '', 'g')
      || E'\n' || coalesce(nullif(shortened, plain), '')
      || E'\n' || coalesce(nullif(lengthened, plain), '');
  END
  $$
$function$, current_schema()); END $do$;

DROP INDEX bookings_by_guest;
CREATE INDEX bookings_by_guest ON bookings USING gin (trigrams(property, search_text(guest)))
  WHERE guest IS NOT NULL;
