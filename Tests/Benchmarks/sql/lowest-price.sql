-- A month of each night's lowest price, with no stay rules, parties, promotions or taxes.
\set hotel random(1, 20)
\set first random(0, 600)
\set last :first + 30
SELECT rates.night, min(price)
FROM rates JOIN inventory ON (inventory.night, inventory.room) = (rates.night, rates.room)
WHERE rates.hotel = :hotel AND rates.night BETWEEN :first AND :last AND is_open
  AND inventory.hotel = :hotel AND inventory.night BETWEEN :first AND :last AND free > 0
GROUP BY 1 ORDER BY 1;
