-- The 50 hotels with the cheapest bookable stay of 1 to 7 nights. No parties, promotions or taxes.
-- Each hotel is one range of the index, summed in a small hash table.
\set first random(0, 50)
\set length random(1, 7)
SELECT hotel, total
FROM generate_series(1, 1000) AS hotel, LATERAL (
  SELECT sum(price) FILTER (WHERE night < :first::integer + :length::integer) AS total
  FROM nightly
  WHERE nightly.hotel = hotel.hotel AND night BETWEEN :first::integer AND :first::integer + :length::integer
    AND CASE
      WHEN night = :first::integer THEN sellable AND may_arrive AND min_stay <= :length::integer
      WHEN night = :first::integer + :length::integer THEN may_leave
      ELSE sellable END
  GROUP BY product HAVING count(*) = :length::integer + 1 ORDER BY total LIMIT 1
) AS cheapest
ORDER BY total, hotel LIMIT 50;
