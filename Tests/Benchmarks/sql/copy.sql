-- The least that can be done with a listings calendar on standard input: its rows in a table with a key.
CREATE TABLE calendar (
  listing_id bigint, date date, available boolean, price text, adjusted_price text, minimum_nights integer,
  maximum_nights integer, PRIMARY KEY (listing_id, date)
);
\copy calendar FROM pstdin WITH (FORMAT csv, HEADER)
