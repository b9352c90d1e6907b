-- A month of each day's bookable lengths, as bits, and its lowest first night. No parties, promotions or taxes.
-- The 62 days of each product are folded into words, from which every arrival is answered by shifts. They are looked
-- up in arrays, since a join would scan the index once for each product.
\set hotel random(1, 20)
\set first random(0, 600)
WITH sold_out AS (
  SELECT room, bit_or((free = 0)::integer::bigint << (night - :first)) AS nights
  FROM inventory WHERE hotel = :hotel AND night BETWEEN :first AND :first + 61 GROUP BY room
), products AS (
  SELECT room, plan, bit_or(may_leave::integer::bigint << (night - :first)) AS leaving,
    bit_or((NOT is_open)::integer::bigint << (night - :first)) AS closed
  FROM rates WHERE hotel = :hotel AND night BETWEEN :first AND :first + 61 GROUP BY room, plan
), words AS MATERIALIZED (
  SELECT array_agg(leaving ORDER BY room, plan) AS leaving, array_agg(closed | nights ORDER BY room, plan) AS closed
  FROM products JOIN sold_out USING (room)
), arrivals AS (
  SELECT night, price, min_stay,
    (SELECT leaving FROM words)[6 * room + plan + 1] >> (night - :first) AS leaving,
    ((SELECT closed FROM words)[6 * room + plan + 1] >> (night - :first)) | (1::bigint << 30) AS ahead
  FROM rates WHERE hotel = :hotel AND night BETWEEN :first AND :first + 30 AND may_arrive OFFSET 0
), stays AS (
  SELECT night, price, leaving & (ahead # (ahead - 1)) & (-1::bigint << min_stay) AS lengths FROM arrivals
)
SELECT night, bit_or(lengths), min(price) FROM stays WHERE lengths <> 0 GROUP BY night ORDER BY night;
