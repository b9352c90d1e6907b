-- The 50 hotels with the cheapest bookable stay of 1 to 7 nights. No parties, promotions or taxes.
-- Each hotel is one range of each table's key, summed in a small hash table.
\set first random(0, 50)
\set length random(1, 7)
\set last :first + :length
SELECT hotel, total
FROM generate_series(1, 1000) AS hotel, LATERAL (
  SELECT sum(price) FILTER (WHERE night < :last) AS total
  FROM rates
  WHERE rates.hotel = hotel.hotel AND night BETWEEN :first AND :last
    AND CASE night WHEN :first THEN is_open AND may_arrive AND min_stay <= :length WHEN :last THEN may_leave ELSE is_open END
    AND (
      SELECT coalesce(bit_or(1 << room), 0) FROM inventory
      WHERE inventory.hotel = hotel.hotel AND night >= :first AND night < :last AND free = 0
    ) & (1 << room) = 0
  GROUP BY room, plan HAVING count(*) = :length + 1 ORDER BY total LIMIT 1
) AS cheapest
ORDER BY total, hotel LIMIT 50;
