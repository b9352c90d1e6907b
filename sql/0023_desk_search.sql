-- A folded name's other spellings, a line for each: with `ue` as `u`, and `lengthened` if it differs.
CREATE FUNCTION other_spellings(plain text, lengthened text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE
AS $$
BEGIN
  RETURN coalesce(nullif(regexp_replace(plain, '([aou])e', '\1', 'g'), plain), '')
    || E'\n' || coalesce(nullif(lengthened, plain), '');
END
$$;

-- What the desk's search looks in: all of `guest_text`, the digits of the phone number, and the name
-- with its umlauts written both ways, so that Müller and Mueller find each other.
--
-- A body in plain SQL is bound to the functions that it calls when it is made. One in PL/pgSQL would
-- not find them where the search path is empty, as it is in a restore.
CREATE FUNCTION search_text(guest json) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN guest_text(guest)
  || E'\n' || regexp_replace(coalesce(guest ->> 'phone', ''), '\(0\)|[^0-9]', '', 'g')
  || E'\n' || other_spellings(
    folded(coalesce(guest ->> 'name', '')),
    CASE WHEN octet_length(guest ->> 'name') > length(guest ->> 'name')
      THEN folded(regexp_replace(normalize(guest ->> 'name', NFD), '([aouAOU])\u0308', '\1e', 'g'))
    END);

DROP INDEX bookings_by_guest;
CREATE INDEX bookings_by_guest ON bookings USING gin (trigrams(property, search_text(guest)))
  WHERE guest IS NOT NULL;
