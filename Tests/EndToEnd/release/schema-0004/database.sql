SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.lock_properties(keys text[]) RETURNS SETOF text
    LANGUAGE plpgsql
    AS $$
BEGIN
  RETURN QUERY
    SELECT property::text COLLATE "default" FROM properties WHERE property = ANY (keys) ORDER BY properties.property
    FOR NO KEY UPDATE;
END
$$;
CREATE FUNCTION public.zone_periods(zone text) RETURNS TABLE(start bigint, utc_offset integer)
    LANGUAGE plpgsql
    SET "TimeZone" TO 'UTC'
    AS $$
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.api_keys (
    id bigint NOT NULL,
    hash bytea NOT NULL,
    scope text NOT NULL,
    property text COLLATE pg_catalog."C",
    room text COLLATE pg_catalog."C",
    feed text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone
);
ALTER TABLE public.api_keys ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.api_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.bookings (
    property text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    check_in date NOT NULL,
    check_out date NOT NULL,
    expires_at timestamp with time zone,
    revision bigint NOT NULL,
    guest json,
    document json NOT NULL,
    token_hash bytea,
    writer bigint DEFAULT 0 NOT NULL,
    written_revision bigint
);
CREATE TABLE public.dated_values (
    property text NOT NULL COLLATE pg_catalog."C",
    month date NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    plan text NOT NULL COLLATE pg_catalog."C",
    feed text NOT NULL COLLATE pg_catalog."C",
    price_1 bigint[],
    price_2 bigint[],
    price_3 bigint[],
    price_4 bigint[],
    price_5 bigint[],
    price_6 bigint[],
    price_7 bigint[],
    price_8 bigint[],
    price_9 bigint[],
    price_10 bigint[],
    price_11 bigint[],
    price_12 bigint[],
    price_13 bigint[],
    price_14 bigint[],
    price_15 bigint[],
    price_16 bigint[],
    price_17 bigint[],
    price_18 bigint[],
    price_19 bigint[],
    price_20 bigint[],
    stop_sell boolean[],
    closed_to_arrival boolean[],
    closed_to_departure boolean[],
    min_stay_arrival integer[],
    min_stay_through integer[],
    max_stay_arrival integer[],
    max_stay_through integer[],
    stay_lengths integer[],
    rooms integer[],
    out_of_order integer[],
    overbooking integer[],
    blocked integer[],
    label text[],
    writers bytea DEFAULT '\x'::bytea NOT NULL
);
CREATE TABLE public.dirty_marks (
    property text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    changes_settings boolean NOT NULL,
    rate_months date[] NOT NULL,
    room_months date[] NOT NULL,
    made_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE public.grids (
    property text NOT NULL COLLATE pg_catalog."C",
    format bigint NOT NULL,
    month date NOT NULL,
    part text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL
);
CREATE TABLE public.idempotency_keys (
    property text NOT NULL COLLATE pg_catalog."C",
    key_hash bytea NOT NULL,
    request_hash bytea NOT NULL,
    salt bytea NOT NULL,
    booking text NOT NULL COLLATE pg_catalog."C",
    client_hash bytea,
    room_nights bigint NOT NULL,
    made_at timestamp with time zone NOT NULL
);
CREATE TABLE public.imports (
    id bigint NOT NULL,
    made_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    who text NOT NULL,
    undoes bigint,
    file_names text[] NOT NULL,
    file_formats text[] NOT NULL,
    file_rows bigint[] NOT NULL,
    properties text[] NOT NULL,
    settings_changed bigint DEFAULT 0 NOT NULL,
    values_changed bigint DEFAULT 0 NOT NULL,
    bookings_changed bigint DEFAULT 0 NOT NULL,
    is_forgotten boolean DEFAULT false NOT NULL
);
ALTER TABLE public.imports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.imports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW public.nightly_values AS
 SELECT dated_values.property,
    dated_values.room,
    dated_values.plan,
    dated_values.feed,
    ((dated_values.month + day.day) - 1) AS night,
    dated_values.price_1[day.day] AS price_1,
    dated_values.price_2[day.day] AS price_2,
    dated_values.price_3[day.day] AS price_3,
    dated_values.price_4[day.day] AS price_4,
    dated_values.price_5[day.day] AS price_5,
    dated_values.price_6[day.day] AS price_6,
    dated_values.price_7[day.day] AS price_7,
    dated_values.price_8[day.day] AS price_8,
    dated_values.price_9[day.day] AS price_9,
    dated_values.price_10[day.day] AS price_10,
    dated_values.price_11[day.day] AS price_11,
    dated_values.price_12[day.day] AS price_12,
    dated_values.price_13[day.day] AS price_13,
    dated_values.price_14[day.day] AS price_14,
    dated_values.price_15[day.day] AS price_15,
    dated_values.price_16[day.day] AS price_16,
    dated_values.price_17[day.day] AS price_17,
    dated_values.price_18[day.day] AS price_18,
    dated_values.price_19[day.day] AS price_19,
    dated_values.price_20[day.day] AS price_20,
    dated_values.stop_sell[day.day] AS stop_sell,
    dated_values.closed_to_arrival[day.day] AS closed_to_arrival,
    dated_values.closed_to_departure[day.day] AS closed_to_departure,
    dated_values.min_stay_arrival[day.day] AS min_stay_arrival,
    dated_values.min_stay_through[day.day] AS min_stay_through,
    dated_values.max_stay_arrival[day.day] AS max_stay_arrival,
    dated_values.max_stay_through[day.day] AS max_stay_through,
    dated_values.stay_lengths[day.day] AS stay_lengths,
    dated_values.rooms[day.day] AS rooms,
    dated_values.out_of_order[day.day] AS out_of_order,
    dated_values.overbooking[day.day] AS overbooking,
    dated_values.blocked[day.day] AS blocked,
    dated_values.label[day.day] AS label
   FROM public.dated_values,
    LATERAL generate_series(1, (((dated_values.month + '1 mon'::interval))::date - dated_values.month)) day(day);
CREATE TABLE public.properties (
    property text NOT NULL COLLATE pg_catalog."C",
    settings jsonb,
    currency text GENERATED ALWAYS AS ((settings ->> 'currency'::text)) STORED,
    revision bigint DEFAULT 0 NOT NULL,
    rates_revision bigint DEFAULT 0 NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    writer bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.publications (
    property text NOT NULL COLLATE pg_catalog."C",
    format bigint NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    rates_revision bigint DEFAULT 0 NOT NULL,
    settings jsonb,
    first_month date,
    last_month date,
    recomputed_at timestamp with time zone,
    failure text,
    failed_revision bigint,
    failed_at timestamp with time zone
)
WITH (fillfactor='70');
CREATE TABLE public.rooms_sold (
    property text NOT NULL COLLATE pg_catalog."C",
    month date NOT NULL,
    room text NOT NULL COLLATE pg_catalog."C",
    booked bigint[] NOT NULL,
    held bigint[] NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.schema_migrations (
    version bigint NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL,
    additive boolean DEFAULT false NOT NULL
);
CREATE TABLE public.undo_bookings (
    property text NOT NULL COLLATE pg_catalog."C",
    import bigint NOT NULL,
    reference text NOT NULL COLLATE pg_catalog."C",
    writer_left bigint NOT NULL,
    is_altered boolean NOT NULL,
    id text COLLATE pg_catalog."C",
    status text,
    check_in date,
    check_out date,
    expires_at timestamp with time zone,
    revision bigint,
    guest json,
    document json,
    token_hash bytea,
    writer bigint,
    written_revision bigint
);
CREATE TABLE public.undo_settings (
    property text NOT NULL COLLATE pg_catalog."C",
    import bigint NOT NULL,
    settings jsonb,
    writer bigint NOT NULL,
    writer_left bigint NOT NULL
);
CREATE TABLE public.undo_values (
    property text NOT NULL COLLATE pg_catalog."C",
    import bigint NOT NULL,
    first_month date NOT NULL,
    end_month date NOT NULL,
    currency text,
    data bytea NOT NULL
);
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES (1, '\x7467b459b8013df92388a6c80ccdb7d10500565f1a267f155653b4d960b206b3', 'admin', NULL, NULL, NULL, '2026-12-26 21:13:35.237719+00', '2026-12-26 21:13:35.28428+00');
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES (2, '\x80bfb99a406e92789916a25b36fb23f08e0ab1c011d0e902ff2404d18dcb3d25', 'admin', NULL, NULL, NULL, '2026-12-26 21:13:35.308918+00', NULL);
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES (3, '\xfe618fb26e1ad4ba41206863ff4b6b456eecc1447983007bf0545ffc5a706aec', 'book', 'lodge', NULL, NULL, '2026-12-26 21:13:35.355519+00', NULL);
INSERT INTO public.api_keys OVERRIDING SYSTEM VALUE VALUES (4, '\x698be706642b149a264bd7e687956e862e837cbef5f54125efe2de7cb853f1ea', 'feed', 'lodge', 'fam', 'airbnb', '2026-12-26 21:13:35.3954+00', NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-acce-7835-b7e1-47d38e29fe0c', 'OLD-2', 'confirmed', '2027-02-02', '2027-02-07', NULL, 5, '{"name":"Guest Three"}', '{"currency":"EUR","total":"1033.33","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"Fam","plan":null,"adults":2,"child_ages":[4,9],"check_in":"2027-02-02","check_out":"2027-02-04","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"350.00","room_and_fees":"350.00","total":"350.00","due_now":"350.00","due_at_property":"0.00","cancellation":[]},{"room":"Fam","plan":null,"adults":2,"child_ages":[4,9],"check_in":"2027-02-02","check_out":"2027-02-04","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"350.00","room_and_fees":"350.00","total":"350.00","due_now":"350.00","due_at_property":"0.00","cancellation":[]},{"room":"DBL","plan":"HB","adults":1,"child_ages":[],"check_in":"2027-02-03","check_out":"2027-02-07","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"333.33","room_and_fees":"333.33","total":"333.33","due_now":"333.33","due_at_property":"0.00","cancellation":[]}]}', NULL, 6, 5);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-acce-783d-9b33-193125f229dc', 'OLD-3', 'confirmed', '2027-02-05', '2027-03-22', NULL, 5, NULL, '{"currency":"EUR","total":"4000.00","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-02-05","check_out":"2027-03-22","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"4000.00","room_and_fees":"4000.00","total":"4000.00","due_now":"4000.00","due_at_property":"0.00","cancellation":[]}]}', NULL, 6, 5);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-acce-7841-87ff-a160778ef72d', 'OLD-4', 'confirmed', '2027-02-06', '2027-02-06', NULL, 5, '{"name":"Guest Four"}', '{"currency":"EUR","total":"-6.38","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-02-06","check_out":"2027-02-06","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"-6.38","room_and_fees":"-6.38","total":"-6.38","due_now":"-6.38","due_at_property":"0.00","cancellation":[]}]}', NULL, 6, 5);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-acce-7845-a1a8-59a505181856', 'OLD-5', 'cancelled', '2027-02-07', '2027-02-09', NULL, 5, '{"name":"Guest Five"}', '{"currency":"EUR","total":"200.00","penalty":null,"minimum_penalty":null,"history":[{"status":"cancelled","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-02-07","check_out":"2027-02-09","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"200.00","room_and_fees":"200.00","total":"200.00","due_now":"200.00","due_at_property":"0.00","cancellation":[]}]}', NULL, 6, 5);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-adcf-7f9d-bf93-fee38bb74960', '7NMV36BK', 'expired', '2027-03-01', '2027-03-03', '2026-12-26 21:13:36.439976+00', 7, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"194.96","penalty":null,"minimum_penalty":null,"history":[{"status":"held","at":"2026-12-26T21:13:35.439Z"},{"status":"expired","at":"2026-12-26T21:13:36.439Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-03-01","check_out":"2027-03-03","count":1,"rooms_left":7,"nights":[{"date":"2027-03-01","price":"100.00","discount":"12.50"},{"date":"2027-03-02","price":"100.00","discount":"12.50"}],"promotions":[{"code":"EARLY","name":"Early bird","amount":"25.00"}],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"9.90"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"4.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"1.96"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"8.00"}],"room_total":"175.00","room_and_fees":"185.00","total":"194.96","due_now":"186.96","due_at_property":"8.00","cancellation":[{"from":"2027-02-22T14:30:00Z","penalty":"87.50"},{"from":"2027-02-28T14:30:00Z","penalty":"175.00"}],"terms":{"booked_on":"2027-01-04","promotions":[{"code":"EARLY","name":"Early bird","percent":12.5,"min_nights":2,"min_advance_days":30,"max_advance_days":90,"stay_from":"2027-02-10","stay_to":"2027-03-02"}],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}}]}', '\x7446375141615caa86c089b4be33e2d7dca789d80312d4b9ac7fc96f0ad2a133', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b39f-7ddf-bc90-3239b6d57ea9', '45MXS7A2', 'confirmed', '2027-03-01', '2027-03-04', NULL, 9, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"855.45","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2026-12-26T21:13:36.927Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-03-01","check_out":"2027-03-04","count":1,"rooms_left":7,"nights":[{"date":"2027-03-01","price":"100.00","discount":"12.50"},{"date":"2027-03-02","price":"100.00","discount":"12.50"},{"date":"2027-03-03","price":"100.00","discount":"0.00"}],"promotions":[{"code":"EARLY","name":"Early bird","amount":"25.00"}],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"15.56"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"4.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"3.09"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"12.00"}],"room_total":"275.00","room_and_fees":"285.00","total":"300.09","due_now":"288.09","due_at_property":"12.00","cancellation":[{"from":"2027-02-22T14:30:00Z","penalty":"87.50"},{"from":"2027-02-28T14:30:00Z","penalty":"275.00"}],"terms":{"booked_on":"2027-01-04","promotions":[{"code":"EARLY","name":"Early bird","percent":12.5,"min_nights":2,"min_advance_days":30,"max_advance_days":90,"stay_from":"2027-02-10","stay_to":"2027-03-02"}],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}},{"room":"Fam","plan":"KIDS","adults":2,"child_ages":[1,4,9],"check_in":"2027-03-01","check_out":"2027-03-04","count":1,"rooms_left":3,"nights":[{"date":"2027-03-01","price":"165.50","discount":"0.00"},{"date":"2027-03-02","price":"165.50","discount":"0.00"},{"date":"2027-03-03","price":"165.50","discount":"0.00"}],"promotions":[],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"28.11"},{"code":"CLEAN","name":"Cleaning","kind":"fee","included":false,"pay_at_property":false,"amount":"25.00"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"12.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"4.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"5.86"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"12.00"}],"room_total":"496.50","room_and_fees":"537.50","total":"555.36","due_now":"543.36","due_at_property":"12.00","cancellation":[],"terms":{"booked_on":"2027-01-04","promotions":[],"check_in_time":"14:30","cancellation":[]}}]}', '\x6a169061ed4b03c4204a4a807b5959b1c3ecf14fbd19bd12f3b0085932b81a34', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-acce-7849-8b94-387428694356', 'OLD-6', 'checked_out', '2026-12-01', '2026-12-03', NULL, 23, NULL, '{"currency":"EUR","total":"190.00","penalty":null,"minimum_penalty":null,"history":[{"status":"checked_out","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2026-12-01","check_out":"2026-12-03","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"190.00","room_and_fees":"190.00","total":"190.00","due_now":"190.00","due_at_property":"0.00","cancellation":[]}]}', NULL, 6, 5);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b64a-7856-93c7-7f192e4f4d39', 'NEW-1', 'confirmed', '2027-04-01', '2027-04-03', NULL, 26, '{"name":"Guest Seven"}', '{"currency":"EUR","total":"350.00","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"Fam","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-04-01","check_out":"2027-04-03","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"350.00","room_and_fees":"350.00","total":"350.00","due_now":"350.00","due_at_property":"0.00","cancellation":[]}]}', NULL, 12, 26);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b3a7-74f9-bd45-a1b0c10e54e0', 'PM7TFLPV', 'held', '2027-03-01', '2027-03-03', '2026-12-27 21:13:36.935311+00', 10, NULL, '{"currency":"EUR","total":"194.96","penalty":null,"minimum_penalty":null,"history":[{"status":"held","at":"2026-12-26T21:13:36.935Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-03-01","check_out":"2027-03-03","count":1,"rooms_left":6,"nights":[{"date":"2027-03-01","price":"100.00","discount":"12.50"},{"date":"2027-03-02","price":"100.00","discount":"12.50"}],"promotions":[{"code":"EARLY","name":"Early bird","amount":"25.00"}],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"9.90"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"4.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"1.96"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"8.00"}],"room_total":"175.00","room_and_fees":"185.00","total":"194.96","due_now":"186.96","due_at_property":"8.00","cancellation":[{"from":"2027-02-22T14:30:00Z","penalty":"87.50"},{"from":"2027-02-28T14:30:00Z","penalty":"175.00"}],"terms":{"booked_on":"2027-01-04","promotions":[{"code":"EARLY","name":"Early bird","percent":12.5,"min_nights":2,"min_advance_days":30,"max_advance_days":90,"stay_from":"2027-02-10","stay_to":"2027-03-02"}],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}}]}', '\x47a9bf617b1eac2089b4a0d487c8623da819b2f0807d64e5a0ccb9e2f671ece5', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b3ac-7b60-ac6d-a524773ed30d', '6ZVKCNH7', 'confirmed', '2027-02-12', '2027-02-19', NULL, 11, '{"name":"Guest One","email":"guest@example.com","phone":"000 111","note":"Arrives late."}', '{"currency":"EUR","total":"638.42","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2026-12-26T21:13:36.940Z"}],"promo_code":"FRIENDS","rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-02-12","check_out":"2027-02-19","count":1,"rooms_left":7,"nights":[{"date":"2027-02-12","price":"100.00","discount":"5.00"},{"date":"2027-02-13","price":"100.00","discount":"5.00"},{"date":"2027-02-14","price":"100.00","discount":"5.00"},{"date":"2027-02-15","price":"100.00","discount":"5.00"},{"date":"2027-02-16","price":"100.00","discount":"5.00"},{"date":"2027-02-17","price":"100.00","discount":"5.00"},{"date":"2027-02-18","price":"100.00","discount":"100.00"}],"promotions":[{"code":"WEEK","name":"WEEK","amount":"100.00"},{"code":"CLUB","name":"CLUB","amount":"30.00"}],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"32.28"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"28.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"6.42"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"28.00"}],"room_total":"570.00","room_and_fees":"604.00","total":"638.42","due_now":"610.42","due_at_property":"28.00","cancellation":[{"from":"2027-02-05T14:30:00Z","penalty":"95.00"},{"from":"2027-02-11T14:30:00Z","penalty":"570.00"}],"terms":{"booked_on":"2027-01-04","promotions":[{"code":"WEEK","name":"WEEK","free_nights":{"stay":7,"free":1}},{"code":"CLUB","name":"CLUB","group":"members","amount_per_night":"5.00"}],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}}]}', '\xb471fa05adb5170e61af91b967985bb07e0468b3d4ee53967a05c12af2112e25', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b3b1-7204-bf2c-340e3ff612e3', 'M7QMU24X', 'confirmed', '2027-01-20', '2027-01-22', NULL, 13, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"296.04","penalty":null,"minimum_penalty":"203.25","history":[{"status":"confirmed","at":"2026-12-26T21:13:36.945Z"}],"rooms":[{"room":"DBL","plan":"HB","adults":2,"child_ages":[],"check_in":"2027-01-20","check_out":"2027-01-22","count":1,"rooms_left":8,"nights":[{"date":"2027-01-20","price":"135.50","discount":"0.00"},{"date":"2027-01-21","price":"135.50","discount":"0.00"}],"promotions":[],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"15.34"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"8.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"3.04"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"8.00"}],"room_total":"271.00","room_and_fees":"285.00","total":"296.04","due_now":"288.04","due_at_property":"8.00","cancellation":[{"from":null,"penalty":"135.50"}],"terms":{"booked_on":"2027-01-04","promotions":[],"check_in_time":"14:30","cancellation":[{"percent":50}]}}]}', '\x51e26ccb978062655be67da8470d872d11330e9fd6abdc4f7688ffc84c5ebe54', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b3bb-7697-ad72-19f076abab91', '32CZM7MM', 'cancelled', '2027-03-01', '2027-03-03', NULL, 15, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"257.78","penalty":"118.56","minimum_penalty":null,"history":[{"status":"confirmed","at":"2026-12-26T21:13:36.955Z"},{"status":"cancelled","at":"2026-12-26T21:13:36.959Z"}],"rooms":[{"room":"DBL","plan":"HB","adults":2,"child_ages":[],"check_in":"2027-03-01","check_out":"2027-03-03","count":1,"rooms_left":5,"nights":[{"date":"2027-03-01","price":"135.50","discount":"16.94"},{"date":"2027-03-02","price":"135.50","discount":"16.94"}],"promotions":[{"code":"EARLY","name":"Early bird","amount":"33.88"}],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"13.42"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"4.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"2.66"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"8.00"}],"room_total":"237.12","room_and_fees":"247.12","total":"257.78","due_now":"249.78","due_at_property":"8.00","cancellation":[{"from":null,"penalty":"118.56"}],"terms":{"booked_on":"2027-01-04","promotions":[{"code":"EARLY","name":"Early bird","percent":12.5,"min_nights":2,"min_advance_days":30,"max_advance_days":90,"stay_from":"2027-02-10","stay_to":"2027-03-02"}],"check_in_time":"14:30","cancellation":[{"percent":50}]}}]}', '\x624caa386a867cc3611a8be311a894089b71f8a6649cc009f8931abe7018b736', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b402-7476-9bb7-3d99c1f23973', 'R4YNV76Z', 'checked_in', '2027-01-02', '2027-01-07', NULL, 17, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"551.65","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2026-12-26T21:13:37.026Z"},{"status":"checked_in","at":"2026-12-26T21:13:37.058Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-01-02","check_out":"2027-01-07","count":1,"rooms_left":8,"nights":[{"date":"2027-01-02","price":"100.00","discount":"0.00"},{"date":"2027-01-03","price":"100.00","discount":"0.00"},{"date":"2027-01-04","price":"100.00","discount":"0.00"},{"date":"2027-01-05","price":"100.00","discount":"0.00"},{"date":"2027-01-06","price":"100.00","discount":"0.00"}],"promotions":[],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"28.30"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"20.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"5.65"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"20.00"}],"room_total":"500.00","room_and_fees":"526.00","total":"551.65","due_now":"531.65","due_at_property":"20.00","cancellation":[{"from":"2026-12-26T14:30:00Z","penalty":"100.00"},{"from":"2027-01-01T14:30:00Z","penalty":"500.00"}],"terms":{"booked_on":"2027-01-02","promotions":[],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}}]}', '\x17068688797d336f39371465b120a50e8c5f44078a72061e407c1b4035922fb5', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b42c-7eac-8fdf-2c9276b29b97', 'Y3BJYJTK', 'no_show', '2027-01-02', '2027-01-07', NULL, 21, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"551.65","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2026-12-26T21:13:37.068Z"},{"status":"no_show","at":"2026-12-26T21:13:37.071Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-01-02","check_out":"2027-01-07","count":1,"rooms_left":6,"nights":[{"date":"2027-01-02","price":"100.00","discount":"0.00"},{"date":"2027-01-03","price":"100.00","discount":"0.00"},{"date":"2027-01-04","price":"100.00","discount":"0.00"},{"date":"2027-01-05","price":"100.00","discount":"0.00"},{"date":"2027-01-06","price":"100.00","discount":"0.00"}],"promotions":[],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"28.30"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"20.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"5.65"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"20.00"}],"room_total":"500.00","room_and_fees":"526.00","total":"551.65","due_now":"531.65","due_at_property":"20.00","cancellation":[{"from":"2026-12-26T14:30:00Z","penalty":"100.00"},{"from":"2027-01-01T14:30:00Z","penalty":"500.00"}],"terms":{"booked_on":"2027-01-02","promotions":[],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}}]}', '\x332cbe5a6aba92fd1456899e8b6314f25e433823bf58c320522cd1c74b8d8499', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-b426-73eb-b9cd-aec6bba6f2b4', 'FSKVZLY9', 'checked_out', '2027-01-02', '2027-01-07', NULL, 22, '{"name":"Guest One","email":"guest@example.com"}', '{"currency":"EUR","total":"551.65","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2026-12-26T21:13:37.062Z"},{"status":"checked_in","at":"2026-12-26T21:13:37.065Z"},{"status":"checked_out","at":"2026-12-26T21:13:37.075Z"}],"left_on":"2027-01-04","rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-01-02","check_out":"2027-01-07","count":1,"rooms_left":7,"nights":[{"date":"2027-01-02","price":"100.00","discount":"0.00"},{"date":"2027-01-03","price":"100.00","discount":"0.00"},{"date":"2027-01-04","price":"100.00","discount":"0.00"},{"date":"2027-01-05","price":"100.00","discount":"0.00"},{"date":"2027-01-06","price":"100.00","discount":"0.00"}],"promotions":[],"charges":[{"code":"VAT","name":"VAT","kind":"tax","included":true,"pay_at_property":false,"amount":"28.30"},{"code":"LINEN","name":"LINEN","kind":"fee","included":false,"pay_at_property":false,"amount":"6.00"},{"code":"HEAT","name":"HEAT","kind":"fee","included":false,"pay_at_property":false,"amount":"20.00"},{"code":"LEVY","name":"LEVY","kind":"tax","included":false,"pay_at_property":false,"amount":"5.65"},{"code":"CITY","name":"CITY","kind":"tax","included":false,"pay_at_property":true,"amount":"20.00"}],"room_total":"500.00","room_and_fees":"526.00","total":"551.65","due_now":"531.65","due_at_property":"20.00","cancellation":[{"from":"2026-12-26T14:30:00Z","penalty":"100.00"},{"from":"2027-01-01T14:30:00Z","penalty":"500.00"}],"terms":{"booked_on":"2027-01-02","promotions":[],"check_in_time":"14:30","cancellation":[{"days_before":7,"nights":1},{"days_before":1,"percent":100}]}}]}', '\xb8a93185c66fad80ae5bd3dd2f00dfb858cf1a5e32dfbac1b87f599cd73a3e93', 0, NULL);
INSERT INTO public.bookings VALUES ('lodge', '01a2b433-acce-7831-9850-593db4591d27', 'OLD-1', 'confirmed', '2027-02-01', '2027-02-05', NULL, 26, '{"name":"Guest Two"}', '{"currency":"EUR","total":"400.00","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-02-01","check_out":"2027-02-05","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"400.00","room_and_fees":"400.00","total":"400.00","due_now":"400.00","due_at_property":"0.00","cancellation":[]}]}', NULL, 12, 26);
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', '', '', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,"春分の日, and a \"fair\"",NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '\x010220808040');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'dbl', '', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, '\x02021c80808001021d80808001');
INSERT INTO public.dated_values VALUES ('lodge', '2027-01-01', 'dbl', 'flex', '', '{8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000}', '{10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x020200ffffffff070201ffffffff07');
INSERT INTO public.dated_values VALUES ('lodge', '2027-02-01', 'dbl', 'flex', '', '{8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000}', '{10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x020200ffffff7f0201ffffff7f');
INSERT INTO public.dated_values VALUES ('lodge', '2027-04-01', 'dbl', 'flex', '', '{8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000,8000}', '{10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000,10000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x020200ffffffff030201ffffffff03');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'dbl', 'hb', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,f,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,t,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,t,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x03021480100215801002168010');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'fam', '', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,1,NULL,NULL}', NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, '\x02021c8080808801021e80808002');
INSERT INTO public.dated_values VALUES ('lodge', '2027-01-01', 'fam', 'flex', '', NULL, '{18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x010201ffffffff07');
INSERT INTO public.dated_values VALUES ('lodge', '2027-02-01', 'fam', 'flex', '', NULL, '{18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x010201ffffff7f');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'fam', 'flex', '', NULL, '{18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, NULL, NULL, NULL, '\x030201ffffffff070218808008021a808008');
INSERT INTO public.dated_values VALUES ('lodge', '2027-04-01', 'fam', 'flex', '', NULL, '{18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005,18005}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x010201ffffffff03');
INSERT INTO public.dated_values VALUES ('lodge', '2027-01-01', 'fam', 'kids', '', NULL, '{15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x010201ffffffff07');
INSERT INTO public.dated_values VALUES ('lodge', '2027-02-01', 'fam', 'kids', '', NULL, '{15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x010201ffffff7f');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'fam', 'kids', '', NULL, '{15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,157,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, NULL, NULL, '\x030201ffffffff070217808020021b808020');
INSERT INTO public.dated_values VALUES ('lodge', '2027-04-01', 'fam', 'kids', '', NULL, '{15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000,15000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x010201ffffffff03');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'fam', '', 'airbnb', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,NULL,NULL,NULL,NULL}', NULL, '\x01041f80808038');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'fam', '', 'vrbo', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,1,NULL,NULL}', NULL, '\x01051f808080f001');
INSERT INTO public.dated_values VALUES ('lodge', '2027-03-01', 'dbl', 'flex', '', '{8000,8000,8000,8000,NULL,NULL,8000,8000,8000,8000,8000,NULL,NULL,8000,8000,8000,8000,8000,NULL,NULL,8000,8000,8000,8000,8000,NULL,NULL,8000,8000,8000,8000}', '{10000,11100,10000,10000,13000,13000,10000,10000,10000,10000,10000,13000,13000,10000,10000,10000,10000,10000,13000,13000,10000,10000,10000,10000,10000,13000,13000,10000,10000,10000,10000}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,t,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,5,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x060200ffffffff070201fdffffff0702148004021780800102198080010c0102');
INSERT INTO public.dated_values VALUES ('hall', '2027-01-01', 'dorm', 'bar', '', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3000,2500,3000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6000,6000,6000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,9000,9000,9000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,12000,12000,12000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,15000,15000,15000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,18000,18000,18000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,21000,21000,21000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,24000,24000,24000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,27000,27000,27000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,30000,30000,30000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33000,33000,33000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,36000,36000,36000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,39000,39000,39000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,42000,42000,42000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,45000,45000,45000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,48000,48000,48000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,51000,51000,51000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,54000,54000,54000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,57000,57000,57000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', '{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,60000,60000,60000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '\x15030080140301801c0302801c0303801c0304801c0305801c0306801c0307801c0308801c0309801c030a801c030b801c030c801c030d801c030e801c030f801c0310801c0311801c0312801c0313801c0d008008');
INSERT INTO public.dirty_marks VALUES ('gone', 1, true, '{}', '{}', '2026-12-26 21:13:37.237768+00');
INSERT INTO public.dirty_marks VALUES ('gone', 2, true, '{}', '{}', '2026-12-26 21:13:37.327506+00');
INSERT INTO public.dirty_marks VALUES ('hall', 3, false, '{2027-01-01}', '{}', '2026-12-26 21:13:37.789066+00');
INSERT INTO public.grids VALUES ('hall', 1, '2026-12-01', 'rates', '\x01000000011ffeffffff07011f0001000000000000000000');
INSERT INTO public.grids VALUES ('hall', 1, '2027-01-01', 'rates', '\x01000014011ffeffffff07011f0001000000000000140102030405060708090a0b0c0d0e0f101112131414090003b8171300090003f02e1300090003a8461300090003e05d130009000398751300090003d08c01130009000388a4011300090003c0bb011300090003f8d2011300090003b0ea011300090003e881021300090003a099021300090003d8b002130009000390c8021300090003c8df02130009000380f7021300090003b88e031300090003f0a5031300090003a8bd031300090003e0d403130000');
INSERT INTO public.grids VALUES ('hall', 1, '2027-02-01', 'rates', '\x01000000011cfeffffff070300011f0001000000000000000000');
INSERT INTO public.grids VALUES ('hall', 1, '2027-03-01', 'rates', '\x01000000011ffeffffff07011f0001000000000000000000');
INSERT INTO public.grids VALUES ('hall', 1, '2026-12-01', 'rooms', '\x011f01');
INSERT INTO public.grids VALUES ('hall', 1, '2027-01-01', 'rooms', '\x011f01');
INSERT INTO public.grids VALUES ('hall', 1, '2027-02-01', 'rooms', '\x011c010300');
INSERT INTO public.grids VALUES ('hall', 1, '2027-03-01', 'rooms', '\x011f01');
INSERT INTO public.grids VALUES ('lodge', 1, '2026-12-01', 'rates', '\x05000000000000010000020000010000031ffeffffff071ffeffffff071ffeffffff07031f001f001f0001000000000000000000');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-01-01', 'rates', '\x05000002010000020201030301020000041ffeffffff071ffeffffff071ffeffffff071ffeffffff07041f001f001f001f00010000000000000401020202041fc03e1f904e1fd58c011f987500');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-02-01', 'rates', '\x050000020100000202010303010200000408feffffff0701feffffff0301feffffff0101feffff7f01feffff3f01feffff1f01feffff0f01feffff0701feffff0301feffff0101feff7f01feff3f01feff1f01feff0f01feff0701feff0301feff0101fe7f01fe3f01fe1f01fe0f030008feffffff0701feffffff0301feffffff0101feffff7f01feffff3f01feffff1f01feffff0f01feffff0701feffff0301feffff0101feff7f01feff3f01feff1f01feff0f01feff0701feff0301feff0101fe7f01fe3f01fe1f01fe0f030010feffffff0701feffffff0301feffffff0101feffff7f01feffff3f01feffff1f01feffff0f01feffff0701feffff0301feffff0101feff7f01feff3f01feff1f03001cfeffffff070300041f001f001f001f00010000000000000401020202041cc03e03001c904e03001cd58c0103001c9875030000');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-03-01', 'rates', '\x050000020100000202010303010200000401fe0701fe0301fe01017e013e011e010e01060102010104feffffff07013810feffffff0701fe0701fe0301fe01017e013e011e010e01060102010101fcffffff07010002feffffff07013810feffffff0701feff0f01feff0701feff0301feff0101fe7f01fe3f01fe1f01fe0f01fe0701fe0301fe01067e017c0dfeffffff0713feffffff07019c010bfeffffff0704090001010400010210000900010101000103020001021000110001040d00130001050b000600000000000001000000000000030005000006000000000000000200060000000000009d0104010202020404c03e020005c03e020005c03e020005c03e020004c03e01904e01dc5602904e02c86505904e02c86505904e02c86505904e02c86504904e1fd58c011f98751f00000000000000000000000000000000000000001be698a5e58886e381aee697a52c20616e6420612022666169722200000000000000000000');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-04-01', 'rates', '\x05000002000000010201020301010000031efeffffff0701001efeffffff0701001efeffffff070100031f001f001f00010000000000000401020202041ec03e01001e904e01001ed58c0101001e9875010000');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-05-01', 'rates', '\x05000000000000010000020000010000031ffeffffff071ffeffffff071ffeffffff07031f001f001f0001000000000000000000');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-06-01', 'rates', '\x05000000000000010000020000010000031efeffffff0701001efeffffff0701001efeffffff070100031f001f001f0001000000000000000000');
INSERT INTO public.grids VALUES ('lodge', 1, '2026-12-01', 'rooms', '\x0202071d081f03');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-01-01', 'rooms', '\x020108020603070d0802070a081f03');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-02-01', 'rooms', '\x0202070406050707060a0703000103020119030300');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-03-01', 'rooms', '\x0202050106120701050908030213030104010301000201010201000203');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-04-01', 'rooms', '\x021e08010002021c030100');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-05-01', 'rooms', '\x021f081f03');
INSERT INTO public.grids VALUES ('lodge', 1, '2027-06-01', 'rooms', '\x021e0801001e030100');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x4d6a434ced2fcb2ac87a350f1724d615de1e6ff8534ae57eb6aed3bf90f0ff00', '\x33e42d90dc01557babe396a385328b414339243dd796bc905348400c99e03752', '\x560844bcab2f3f4a20c66ff1c7c66911', '01a2b433-adcf-7f9d-bf93-fee38bb74960', NULL, 2, '2026-12-26 21:13:35.436898+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x2d1421f8fa0d745aaaa73d47b2ff0b7223aacadaf1f18919e7655dfc5db77950', '\x1d7d7ba7b52d8190d9c7b4380ebcf35a62a74c2923937f203cd82f37f2af5338', '\xcf100de876bf0ec3fe63b46c84c76e71', '01a2b433-b39f-7ddf-bc90-3239b6d57ea9', NULL, 6, '2026-12-26 21:13:36.927571+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x2ecc12dc81f778d7c5aa4ee62aa607aad612c438d0350925bd08721053ecf85f', '\xe6495b9cb048ab831fd1f789f73707ef73a9acb26b329c9c6e1fc580244ff111', '\x700878ecab4385bf51465b14953c1bca', '01a2b433-b3a7-74f9-bd45-a1b0c10e54e0', '\x2a2bc424c569f0894b84b0c5e8e23899bdc048a27301194df714f85701d518e0', 2, '2026-12-26 21:13:36.934937+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\xa1ee0883ac0e43164fc15d6f3a7a1383dea8faef54e7e73832151f21e3320e28', '\x74bcab3a25a4fe491ecc9e4851407b5350a94c559b2b0f838462b628f22a636e', '\x1643d5b60ffbffe39ad0858c64c2a716', '01a2b433-b3ac-7b60-ac6d-a524773ed30d', NULL, 7, '2026-12-26 21:13:36.940422+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x9a013118fac562b74e558158a5ea4a5dbb3d35f5bb1e7c5e68be06ffde203195', '\xc342e77dbbf597e9a16fcb68a1c0d3f724c0bf41b10c3311b471eb7ec58f5be4', '\x5317a77b1ff4ac1e05bc760b8edf26d8', '01a2b433-b3b1-7204-bf2c-340e3ff612e3', NULL, 3, '2026-12-26 21:13:36.944905+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x9ef888491805f6bd9e541b1e8968946176725a66272a0f5e88bc88ccf2663e2b', '\x567769ed2118140898501b8992f3c4e99ae12fb5d3b76ca3f3b33d1e62786186', '\xfed4324e2d07b63d862683f71130827a', '01a2b433-b3bb-7697-ad72-19f076abab91', NULL, 2, '2026-12-26 21:13:36.955005+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x6fdd5ae24f0e2a96336c60ef4c3bcc09bde65fde43a1f6bca2a173df58266a2e', '\x1c7b54cd6bbe16215e65de3e83f508d2930f22d4c6be2b0f0ad8b80555dd7180', '\x65420b895d69d70663cc4347b51ab856', '01a2b433-b402-7476-9bb7-3d99c1f23973', NULL, 5, '2026-12-26 21:13:37.021757+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\xc9c177345ae61fc20a82ef238f61a88773ef1832dfbfedefd4e60243972a8382', '\x3bdc4fe8296a2eb04a3a5c3e08989e09aa8bf2c6c83e0b09ee7bcfb335bea101', '\xbe3c129cc7192e0cacb7c22b1b5d4c70', '01a2b433-b426-73eb-b9cd-aec6bba6f2b4', NULL, 5, '2026-12-26 21:13:37.061976+00');
INSERT INTO public.idempotency_keys VALUES ('lodge', '\x409fc50833394b10edbe77e2815fb4f084de1c4d74b2878ec7d5cc8599c50a57', '\x796bbc79ef16060fdc26e012202a3ab05d5c0f5da4235958cbed0c702ede0d26', '\x85e225fe31613bbcda5a0414391a6966', '01a2b433-b42c-7eac-8fdf-2c9276b29b97', NULL, 5, '2026-12-26 21:13:37.068706+00');
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 21:13:34.821538+00', 'root', NULL, '{file-1.json,file-2.json}', '{property,property}', '{0,0}', '{hall,lodge}', 2, 0, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 21:13:34.879159+00', 'root', NULL, '{file-3.csv,file-4.csv,file-5.csv,file-6.csv}', '{csv,csv,csv,csv}', '{4,5,4,1}', '{lodge}', 0, 488, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 21:13:34.954117+00', 'root', NULL, '{file-7.csv}', '{csv}', '{1}', '{hall}', 0, 60, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 21:13:35.000203+00', 'root', NULL, '{file-8.csv}', '{icalendar}', '{1}', '{lodge}', 0, 3, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 21:13:35.089252+00', 'root', NULL, '{file-9.csv}', '{icalendar}', '{1}', '{lodge}', 0, 4, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-26 21:13:35.181336+00', 'root', NULL, '{file-10.csv}', '{csv}', '{7}', '{lodge}', 0, 0, 6, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-26 21:13:36.910364+00', 'root', NULL, '{file-13.json}', '{property}', '{0}', '{lodge}', 1, 0, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-26 21:13:37.233351+00', 'root', NULL, '{file-15.json}', '{property}', '{0}', '{gone}', 1, 0, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-26 21:13:37.301944+00', 'root', 8, '{}', '{}', '{}', '{gone}', 1, 0, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-26 21:13:37.389293+00', 'root', NULL, '{file-16.csv}', '{csv}', '{1}', '{lodge}', 0, 1, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-26 21:13:37.4684+00', 'root', 10, '{}', '{}', '{}', '{lodge}', 0, 1, 0, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-26 21:13:37.608969+00', 'root', NULL, '{file-17.json,file-18.csv,file-19.csv}', '{property,csv,csv}', '{0,1,2}', '{lodge}', 1, 1, 2, false);
INSERT INTO public.imports OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-26 21:13:37.780906+00', 'root', NULL, '{file-20.csv}', '{csv}', '{1}', '{hall}', 0, 1, 0, false);
INSERT INTO public.properties VALUES ('hall', '{"code": "hall", "name": "hall", "plans": [{"code": "BAR", "name": "BAR"}], "rooms": [{"code": "DORM", "name": "DORM", "count": 1, "max_adults": 20, "max_guests": 20, "standard_guests": 20}], "charges": [], "currency": "JPY", "time_zone": "Asia/Tokyo", "max_nights": 30, "min_nights": 1, "promotions": [], "hold_seconds": 900, "horizon_days": 30, "check_in_time": "15:00", "public_booking": "none", "same_day_until": "24:00"}', DEFAULT, 3, 3, '2026-12-26 21:13:37.789066+00', 1);
INSERT INTO public.properties VALUES ('lodge', '{"code": "Lodge", "name": "The Lodge", "plans": [{"code": "FLEX", "name": "FLEX", "cancellation": [{"nights": 1, "days_before": 7}, {"percent": 100, "days_before": 1}]}, {"code": "KIDS", "name": "With children", "rooms": ["Fam"], "max_nights": 14, "min_nights": 2, "description": "Small children stay free.", "extra_adult": "30.00", "child_prices": [{"price": "0.00", "max_age": 5}, {"price": "15.50", "max_age": 12}], "max_advance_days": 100, "min_advance_days": 1}, {"code": "HB", "name": "HB", "derived": {"from": "FLEX", "amount": "3.00", "percent": -7.5, "round_to": "0.50", "amount_per_guest": "20.00"}, "cancellation": [{"percent": 50}]}], "rooms": [{"code": "DBL", "name": "DBL", "count": 8, "max_adults": 2, "max_guests": 2, "standard_guests": 2}, {"code": "Fam", "name": "Family room", "count": 3, "image_url": "https://example.com/family.jpg", "max_adults": 4, "max_guests": 5, "description": "Two beds and a sofa.", "standard_guests": 2}], "charges": [{"code": "VAT", "kind": "tax", "name": "VAT", "percent": 6, "included": true}, {"per": "stay", "code": "CLEAN", "kind": "fee", "name": "Cleaning", "rooms": ["Fam"], "amount": "25.00"}, {"per": "guest_stay", "code": "LINEN", "kind": "fee", "name": "LINEN", "amount": "3.00"}, {"to": "2027-03-01", "per": "night", "code": "HEAT", "from": "2027-01-01", "kind": "fee", "name": "HEAT", "amount": "4.00"}, {"on": ["CLEAN"], "code": "LEVY", "kind": "tax", "name": "LEVY", "percent": 1.125, "exempt_from_nights": 10}, {"per": "guest_night", "code": "CITY", "kind": "tax", "name": "CITY", "amount": "2.00", "min_age": 13, "max_nights": 7, "pay_at_property": true}], "currency": "EUR", "time_zone": "Europe/Lisbon", "max_nights": 21, "min_nights": 1, "promotions": [{"code": "EARLY", "name": "Early bird", "plans": ["FLEX", "HB"], "rooms": ["DBL"], "book_to": "2027-01-31", "percent": 12.5, "stay_to": "2027-03-02", "book_from": "2027-01-01", "stay_from": "2027-02-10", "min_nights": 2, "max_advance_days": 90, "min_advance_days": 30}, {"code": "WEEK", "name": "WEEK", "free_nights": {"free": 1, "stay": 7}}, {"code": "CLUB", "name": "CLUB", "group": "members", "promo_code": "Friends", "amount_per_night": "5.00"}], "checkout_url": "https://example.com/pay", "hold_seconds": 86400, "horizon_days": 120, "check_in_time": "14:30", "infant_max_age": 1, "public_booking": "confirm", "same_day_until": "26:00"}', DEFAULT, 26, 26, '2026-12-26 21:13:37.625562+00', 12);
INSERT INTO public.properties VALUES ('gone', NULL, DEFAULT, 2, 2, '2026-12-26 21:13:37.327506+00', 0);
INSERT INTO public.publications VALUES ('hall', 1, 2, 2, '{"code": "hall", "name": "hall", "plans": [{"code": "BAR", "name": "BAR"}], "rooms": [{"code": "DORM", "name": "DORM", "count": 1, "max_adults": 20, "max_guests": 20, "standard_guests": 20}], "charges": [], "currency": "JPY", "time_zone": "Asia/Tokyo", "max_nights": 30, "min_nights": 1, "promotions": [], "hold_seconds": 900, "horizon_days": 30, "check_in_time": "15:00", "public_booking": "none", "same_day_until": "24:00"}', '2026-12-01', '2027-03-01', '2026-12-26 21:13:37.686399+00', NULL, NULL, NULL);
INSERT INTO public.publications VALUES ('lodge', 1, 26, 26, '{"code": "Lodge", "name": "The Lodge", "plans": [{"code": "FLEX", "name": "FLEX", "cancellation": [{"nights": 1, "days_before": 7}, {"percent": 100, "days_before": 1}]}, {"code": "KIDS", "name": "With children", "rooms": ["Fam"], "max_nights": 14, "min_nights": 2, "description": "Small children stay free.", "extra_adult": "30.00", "child_prices": [{"price": "0.00", "max_age": 5}, {"price": "15.50", "max_age": 12}], "max_advance_days": 100, "min_advance_days": 1}, {"code": "HB", "name": "HB", "derived": {"from": "FLEX", "amount": "3.00", "percent": -7.5, "round_to": "0.50", "amount_per_guest": "20.00"}, "cancellation": [{"percent": 50}]}], "rooms": [{"code": "DBL", "name": "DBL", "count": 8, "max_adults": 2, "max_guests": 2, "standard_guests": 2}, {"code": "Fam", "name": "Family room", "count": 3, "image_url": "https://example.com/family.jpg", "max_adults": 4, "max_guests": 5, "description": "Two beds and a sofa.", "standard_guests": 2}], "charges": [{"code": "VAT", "kind": "tax", "name": "VAT", "percent": 6, "included": true}, {"per": "stay", "code": "CLEAN", "kind": "fee", "name": "Cleaning", "rooms": ["Fam"], "amount": "25.00"}, {"per": "guest_stay", "code": "LINEN", "kind": "fee", "name": "LINEN", "amount": "3.00"}, {"to": "2027-03-01", "per": "night", "code": "HEAT", "from": "2027-01-01", "kind": "fee", "name": "HEAT", "amount": "4.00"}, {"on": ["CLEAN"], "code": "LEVY", "kind": "tax", "name": "LEVY", "percent": 1.125, "exempt_from_nights": 10}, {"per": "guest_night", "code": "CITY", "kind": "tax", "name": "CITY", "amount": "2.00", "min_age": 13, "max_nights": 7, "pay_at_property": true}], "currency": "EUR", "time_zone": "Europe/Lisbon", "max_nights": 21, "min_nights": 1, "promotions": [{"code": "EARLY", "name": "Early bird", "plans": ["FLEX", "HB"], "rooms": ["DBL"], "book_to": "2027-01-31", "percent": 12.5, "stay_to": "2027-03-02", "book_from": "2027-01-01", "stay_from": "2027-02-10", "min_nights": 2, "max_advance_days": 90, "min_advance_days": 30}, {"code": "WEEK", "name": "WEEK", "free_nights": {"free": 1, "stay": 7}}, {"code": "CLUB", "name": "CLUB", "group": "members", "promo_code": "Friends", "amount_per_night": "5.00"}], "checkout_url": "https://example.com/pay", "hold_seconds": 86400, "horizon_days": 120, "check_in_time": "14:30", "infant_max_age": 1, "public_booking": "confirm", "same_day_until": "26:00"}', '2026-12-01', '2027-06-01', '2026-12-26 21:13:37.686399+00', NULL, NULL, NULL);
INSERT INTO public.rooms_sold VALUES ('lodge', '2027-02-01', 'fam', '{0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.rooms_sold VALUES ('lodge', '2026-12-01', 'dbl', '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.rooms_sold VALUES ('lodge', '2027-03-01', 'dbl', '{2,2,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0}', '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.rooms_sold VALUES ('lodge', '2027-02-01', 'dbl', '{1,1,2,2,2,2,1,1,1,1,1,2,2,2,2,2,2,2,1,1,1,1,1,1,1,1,1,1}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.rooms_sold VALUES ('lodge', '2027-03-01', 'fam', '{1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.rooms_sold VALUES ('lodge', '2027-01-01', 'dbl', '{0,2,2,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.rooms_sold VALUES ('lodge', '2027-04-01', 'fam', '{1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.schema_migrations VALUES (1, '2026-12-26 21:13:34.659156+00', false);
INSERT INTO public.schema_migrations VALUES (2, '2026-12-26 21:13:34.659156+00', false);
INSERT INTO public.schema_migrations VALUES (3, '2026-12-26 21:13:34.659156+00', false);
INSERT INTO public.schema_migrations VALUES (4, '2026-12-26 21:13:34.659156+00', false);
INSERT INTO public.undo_bookings VALUES ('lodge', 6, 'OLD-1', 6, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_bookings VALUES ('lodge', 6, 'OLD-2', 6, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_bookings VALUES ('lodge', 6, 'OLD-3', 6, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_bookings VALUES ('lodge', 6, 'OLD-4', 6, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_bookings VALUES ('lodge', 6, 'OLD-5', 6, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_bookings VALUES ('lodge', 6, 'OLD-6', 6, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_bookings VALUES ('lodge', 12, 'OLD-1', 12, true, '01a2b433-acce-7831-9850-593db4591d27', 'confirmed', '2027-02-01', '2027-02-04', NULL, 5, '{"name":"Guest Two","email":"two@example.com"}', '{"currency":"EUR","total":"310.00","penalty":null,"minimum_penalty":null,"history":[{"status":"confirmed","at":"2027-01-04T09:00:00Z"}],"rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[],"check_in":"2027-02-01","check_out":"2027-02-04","count":1,"rooms_left":0,"nights":[],"promotions":[],"charges":[],"room_total":"310.00","room_and_fees":"310.00","total":"310.00","due_now":"310.00","due_at_property":"0.00","cancellation":[]}]}', NULL, 6, 5);
INSERT INTO public.undo_bookings VALUES ('lodge', 12, 'NEW-1', 12, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.undo_settings VALUES ('hall', 1, NULL, 0, 1);
INSERT INTO public.undo_settings VALUES ('lodge', 1, NULL, 0, 1);
INSERT INTO public.undo_settings VALUES ('lodge', 7, '{"code": "Lodge", "name": "The Lodge “by the Lake”", "plans": [{"code": "FLEX", "name": "FLEX", "cancellation": [{"nights": 1, "days_before": 7}, {"percent": 100, "days_before": 1}]}, {"code": "KIDS", "name": "With children", "rooms": ["Fam"], "max_nights": 14, "min_nights": 2, "description": "Small children stay free.", "extra_adult": "30.00", "child_prices": [{"price": "0.00", "max_age": 5}, {"price": "15.50", "max_age": 12}], "max_advance_days": 100, "min_advance_days": 1}, {"code": "HB", "name": "HB", "derived": {"from": "FLEX", "amount": "3.00", "percent": -7.5, "round_to": "0.50", "amount_per_guest": "20.00"}, "cancellation": [{"percent": 50}]}], "rooms": [{"code": "DBL", "name": "DBL", "count": 8, "max_adults": 2, "max_guests": 2, "standard_guests": 2}, {"code": "Fam", "name": "Family room", "count": 3, "image_url": "https://example.com/family.jpg", "max_adults": 4, "max_guests": 5, "description": "Two beds and a sofa.", "standard_guests": 2}], "charges": [{"code": "VAT", "kind": "tax", "name": "VAT", "percent": 6, "included": true}, {"per": "stay", "code": "CLEAN", "kind": "fee", "name": "Cleaning", "rooms": ["Fam"], "amount": "25.00"}, {"per": "guest_stay", "code": "LINEN", "kind": "fee", "name": "LINEN", "amount": "3.00"}, {"to": "2027-03-01", "per": "night", "code": "HEAT", "from": "2027-01-01", "kind": "fee", "name": "HEAT", "amount": "4.00"}, {"on": ["CLEAN"], "code": "LEVY", "kind": "tax", "name": "LEVY", "percent": 1.125, "exempt_from_nights": 10}, {"per": "guest_night", "code": "CITY", "kind": "tax", "name": "CITY", "amount": "2.00", "min_age": 13, "max_nights": 7, "pay_at_property": true}], "currency": "EUR", "time_zone": "Europe/Lisbon", "max_nights": 21, "min_nights": 1, "promotions": [{"code": "EARLY", "name": "Early bird", "plans": ["FLEX", "HB"], "rooms": ["DBL"], "book_to": "2027-01-31", "percent": 12.5, "stay_to": "2027-03-02", "book_from": "2027-01-01", "stay_from": "2027-02-10", "min_nights": 2, "max_advance_days": 90, "min_advance_days": 30}, {"code": "WEEK", "name": "WEEK", "free_nights": {"free": 1, "stay": 7}}, {"code": "CLUB", "name": "CLUB", "group": "members", "promo_code": "Friends", "amount_per_night": "5.00"}], "checkout_url": "https://example.com/pay", "hold_seconds": 1, "horizon_days": 120, "check_in_time": "14:30", "infant_max_age": 1, "public_booking": "confirm", "same_day_until": "26:00"}', 1, 7);
INSERT INTO public.undo_settings VALUES ('gone', 8, NULL, 0, 8);
INSERT INTO public.undo_settings VALUES ('gone', 9, '{"code": "gone", "name": "gone", "plans": [{"code": "BAR", "name": "BAR"}], "rooms": [{"code": "DORM", "name": "DORM", "count": 1, "max_adults": 20, "max_guests": 20, "standard_guests": 20}], "charges": [], "currency": "JPY", "time_zone": "Asia/Tokyo", "max_nights": 30, "min_nights": 1, "promotions": [], "hold_seconds": 900, "horizon_days": 30, "check_in_time": "15:00", "public_booking": "none", "same_day_until": "24:00"}', 8, 0);
INSERT INTO public.undo_settings VALUES ('lodge', 12, '{"code": "Lodge", "name": "The Lodge “by the Lake”", "plans": [{"code": "FLEX", "name": "FLEX", "cancellation": [{"nights": 1, "days_before": 7}, {"percent": 100, "days_before": 1}]}, {"code": "KIDS", "name": "With children", "rooms": ["Fam"], "max_nights": 14, "min_nights": 2, "description": "Small children stay free.", "extra_adult": "30.00", "child_prices": [{"price": "0.00", "max_age": 5}, {"price": "15.50", "max_age": 12}], "max_advance_days": 100, "min_advance_days": 1}, {"code": "HB", "name": "HB", "derived": {"from": "FLEX", "amount": "3.00", "percent": -7.5, "round_to": "0.50", "amount_per_guest": "20.00"}, "cancellation": [{"percent": 50}]}], "rooms": [{"code": "DBL", "name": "DBL", "count": 8, "max_adults": 2, "max_guests": 2, "standard_guests": 2}, {"code": "Fam", "name": "Family room", "count": 3, "image_url": "https://example.com/family.jpg", "max_adults": 4, "max_guests": 5, "description": "Two beds and a sofa.", "standard_guests": 2}], "charges": [{"code": "VAT", "kind": "tax", "name": "VAT", "percent": 6, "included": true}, {"per": "stay", "code": "CLEAN", "kind": "fee", "name": "Cleaning", "rooms": ["Fam"], "amount": "25.00"}, {"per": "guest_stay", "code": "LINEN", "kind": "fee", "name": "LINEN", "amount": "3.00"}, {"to": "2027-03-01", "per": "night", "code": "HEAT", "from": "2027-01-01", "kind": "fee", "name": "HEAT", "amount": "4.00"}, {"on": ["CLEAN"], "code": "LEVY", "kind": "tax", "name": "LEVY", "percent": 1.125, "exempt_from_nights": 10}, {"per": "guest_night", "code": "CITY", "kind": "tax", "name": "CITY", "amount": "2.00", "min_age": 13, "max_nights": 7, "pay_at_property": true}], "currency": "EUR", "time_zone": "Europe/Lisbon", "max_nights": 21, "min_nights": 1, "promotions": [{"code": "EARLY", "name": "Early bird", "plans": ["FLEX", "HB"], "rooms": ["DBL"], "book_to": "2027-01-31", "percent": 12.5, "stay_to": "2027-03-02", "book_from": "2027-01-01", "stay_from": "2027-02-10", "min_nights": 2, "max_advance_days": 90, "min_advance_days": 30}, {"code": "WEEK", "name": "WEEK", "free_nights": {"free": 1, "stay": 7}}, {"code": "CLUB", "name": "CLUB", "group": "members", "promo_code": "Friends", "amount_per_night": "5.00"}], "checkout_url": "https://example.com/pay", "hold_seconds": 86400, "horizon_days": 120, "check_in_time": "14:30", "infant_max_age": 1, "public_booking": "confirm", "same_day_until": "26:00"}', 7, 12);
INSERT INTO public.undo_values VALUES ('lodge', 2, '2027-01-01', '2027-05-01', 'EUR', '\x01010186be01000102208080402180804000000464626c010186be010002021c80808001021d808080011d80808001001e8080800100000464626c05666c65780184be0100020200ffffffff070201ffffffff0701ffffffff070002ffffffff0700000464626c05666c65780185be0100020200ffffff7f0201ffffff7f01ffffff7f0002ffffff7f00000464626c05666c65780186be0100050200ffffffff070201ffffffff07021480040217808001021980800101ffffffff070002ffffffff07001580040018808001001a80800100000464626c05666c65780187be0100020200ffffffff030201ffffffff0301ffffffff030002ffffffff0300000464626c0368620186be010003021480100215801002168010158010001680100017801000000466616d010186be010002021c8080808801021e808080021d8080808801001f8080800200000466616d05666c65780184be0100010201ffffffff0702ffffffff0700000466616d05666c65780185be0100010201ffffff7f02ffffff7f00000466616d05666c65780186be0100030201ffffffff070218808008021a80800802ffffffff070019808008001b80800800000466616d05666c65780187be0100010201ffffffff0302ffffffff0300000466616d056b6964730184be0100010201ffffffff0702ffffffff0700000466616d056b6964730185be0100010201ffffff7f02ffffff7f00000466616d056b6964730186be0100030201ffffffff070217808020021b80802002ffffffff070018808020001c80802000000466616d056b6964730187be0100010201ffffffff0302ffffffff030000');
INSERT INTO public.undo_values VALUES ('hall', 3, '2027-01-01', '2027-02-01', 'JPY', '\x05646f726d046261720184be0100140300801c0301801c0302801c0303801c0304801c0305801c0306801c0307801c0308801c0309801c030a801c030b801c030c801c030d801c030e801c030f801c0310801c0311801c0312801c0313801c01801c0002801c0003801c0004801c0005801c0006801c0007801c0008801c0009801c000a801c000b801c000c801c000d801c000e801c000f801c0010801c0011801c0012801c0013801c0014801c0000');
INSERT INTO public.undo_values VALUES ('lodge', 4, '2027-03-01', '2027-04-01', 'EUR', '\x0466616d0107616972626e6286be010001041f8080803820808080380000');
INSERT INTO public.undo_values VALUES ('lodge', 5, '2027-03-01', '2027-04-01', 'EUR', '\x0466616d01057672626f86be010001051f808080f00120808080f0010000');
INSERT INTO public.undo_values VALUES ('lodge', 10, '2027-03-01', '2027-04-01', 'EUR', '\x0464626c05666c65780186be01050200ffffffff070201ffffffff070214800402178080010219808001060200ffffffff070201fdffffff0702148004021780800102198080010a01020202020104904e02c86505904e02c86505904e02c86505904e02c86504904e00');
INSERT INTO public.undo_values VALUES ('lodge', 11, '2027-03-01', '2027-04-01', 'EUR', '\x0464626c05666c65780186be01060200ffffffff070201fdffffff0702148004021780800102198080010a0102050200ffffffff070201ffffffff0702148004021780800102198080010202020101904e01bc8c0602904e02c86505904e02c86505904e02c86505904e02c86504904e00');
INSERT INTO public.undo_values VALUES ('lodge', 12, '2026-12-01', '2027-06-01', 'EUR', '\x0464626c05666c65780186be01050200ffffffff070201ffffffff070214800402178080010219808001060200ffffffff070201fdffffff0702148004021780800102198080010c01020202020104904e02c86505904e02c86505904e02c86505904e02c86504904e00');
INSERT INTO public.undo_values VALUES ('hall', 13, '2027-01-01', '2027-02-01', 'JPY', '\x05646f726d046261720184be01140300801c0301801c0302801c0303801c0304801c0305801c0306801c0307801c0308801c0309801c030a801c030b801c030c801c030d801c030e801c030f801c0310801c0311801c0312801c0313801c15030080140301801c0302801c0303801c0304801c0305801c0306801c0307801c0308801c0309801c030a801c030b801c030c801c030d801c030e801c030f801c0310801c0311801c0312801c0313801c0d008008018008800801090003b817130000');
SELECT pg_catalog.setval('public.api_keys_id_seq', 4, true);
SELECT pg_catalog.setval('public.imports_id_seq', 13, true);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_pkey PRIMARY KEY (property, id);
ALTER TABLE ONLY public.dated_values
    ADD CONSTRAINT dated_values_pkey PRIMARY KEY (property, month, room, plan, feed);
ALTER TABLE ONLY public.dirty_marks
    ADD CONSTRAINT dirty_marks_pkey PRIMARY KEY (property, revision);
ALTER TABLE ONLY public.grids
    ADD CONSTRAINT grids_pkey PRIMARY KEY (property, format, month, part);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (property, key_hash);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.properties
    ADD CONSTRAINT properties_pkey PRIMARY KEY (property);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_pkey PRIMARY KEY (property, format);
ALTER TABLE ONLY public.rooms_sold
    ADD CONSTRAINT rooms_sold_pkey PRIMARY KEY (property, month, room);
ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.undo_bookings
    ADD CONSTRAINT undo_bookings_pkey PRIMARY KEY (property, import, reference);
ALTER TABLE ONLY public.undo_settings
    ADD CONSTRAINT undo_settings_pkey PRIMARY KEY (property, import);
ALTER TABLE ONLY public.undo_values
    ADD CONSTRAINT undo_values_pkey PRIMARY KEY (property, import, first_month);
CREATE INDEX anonymous_bookings ON public.idempotency_keys USING btree (property, made_at) WHERE (client_hash IS NOT NULL);
CREATE INDEX bookings_by_check_out ON public.bookings USING btree (property, check_out) WHERE (check_out IS NOT NULL);
CREATE UNIQUE INDEX bookings_by_reference ON public.bookings USING btree (property, reference) WHERE (reference IS NOT NULL);
CREATE INDEX bookings_by_revision ON public.bookings USING btree (property, revision, id) WHERE (revision IS NOT NULL);
CREATE INDEX bookings_on_hold ON public.bookings USING btree (property, expires_at) WHERE (status = 'held'::text);
CREATE INDEX imports_by_undone ON public.imports USING btree (undoes) WHERE (undoes IS NOT NULL);
CREATE INDEX imports_to_forget ON public.imports USING btree (made_at) WHERE (NOT is_forgotten);
ALTER TABLE ONLY public.bookings
    ADD CONSTRAINT bookings_property_fkey FOREIGN KEY (property) REFERENCES public.properties(property);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_undoes_fkey FOREIGN KEY (undoes) REFERENCES public.imports(id);
ALTER TABLE ONLY public.publications
    ADD CONSTRAINT publications_property_fkey FOREIGN KEY (property) REFERENCES public.properties(property);
ALTER TABLE ONLY public.rooms_sold
    ADD CONSTRAINT rooms_sold_property_fkey FOREIGN KEY (property) REFERENCES public.properties(property);
