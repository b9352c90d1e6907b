-- The usual way to store the benchmark hotels: a row for each night of each product, with derived plans written out,
-- and a row for each night of each room type. Takes the variables `hotels` and `nights`.
CREATE TABLE rates (
  hotel integer, night integer, room integer, plan integer, price integer, min_stay integer,
  is_open boolean, may_arrive boolean, may_leave boolean
);
CREATE TABLE inventory (hotel integer, night integer, room integer, free integer);

SELECT setseed(0.25);
INSERT INTO inventory
SELECT hotel, night, room, round(10 * random())
FROM generate_series(1, :hotels) AS hotel, generate_series(0, :nights - 1) AS night, generate_series(0, 11) AS room
ORDER BY hotel, night, room;

INSERT INTO rates
SELECT hotel, night, room, plan, 8000 + floor(random() * 20001), round(1 + 2 * random()),
  random() >= 0.02, random() >= 0.05, random() >= 0.05
FROM inventory, generate_series(0, 5) AS plan
ORDER BY hotel, night, room, plan;

ALTER TABLE rates ADD PRIMARY KEY (hotel, night, room, plan);
ALTER TABLE inventory ADD PRIMARY KEY (hotel, night, room);
VACUUM (FREEZE, ANALYZE);
