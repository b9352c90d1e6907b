-- The plain way to store the benchmark hotels: a row for each night, with derived plans written out, and the rooms
-- free copied onto every row so that no query needs a join. Takes the variables `hotels` and `nights`.
CREATE TABLE nightly (
  hotel integer, night integer, room integer, product integer, price integer, min_stay integer,
  sellable boolean, may_arrive boolean, may_leave boolean
);

SELECT setseed(0.25);
INSERT INTO nightly
SELECT hotel, night, room, 6 * room + plan, 8000 + floor(random() * 20001), round(1 + 2 * random()),
  has_room AND random() >= 0.02, random() >= 0.05, random() >= 0.05
FROM (
  SELECT hotel, night, room, random() >= 0.05 AS has_room
  FROM generate_series(1, :hotels) AS hotel, generate_series(0, :nights - 1) AS night, generate_series(0, 11) AS room
) AS rooms, generate_series(0, 5) AS plan
ORDER BY hotel, night, room, plan;

CREATE UNIQUE INDEX ON nightly (hotel, night, product);
VACUUM (FREEZE, ANALYZE);
