-- A month of each day's bookable lengths, as bits, and its lowest first night. No parties, promotions or taxes.
-- Each product's 62 days are folded into two words, from which every arrival is answered by shifts.
\set hotel random(1, 20)
\set first random(0, 600)
WITH span AS MATERIALIZED (
  SELECT night - :first::integer AS day, product, price, min_stay, sellable, may_arrive, may_leave
  FROM nightly WHERE hotel = :hotel AND night BETWEEN :first::integer AND :first::integer + 61
), words AS (
  SELECT product, bit_or(may_leave::integer::bigint << day) AS leaving,
    bit_or((NOT sellable)::integer::bigint << day) AS closed
  FROM span GROUP BY product
), stays AS (
  SELECT day, price, (leaving >> day) & (ahead # (ahead - 1)) & (-1::bigint << min_stay) AS lengths
  FROM span JOIN words USING (product), LATERAL (SELECT (closed >> day) | (1::bigint << 30) AS ahead) AS next
  WHERE day <= 30 AND may_arrive
)
SELECT day, bit_or(lengths), min(price) FROM stays WHERE lengths <> 0 GROUP BY day ORDER BY day;
