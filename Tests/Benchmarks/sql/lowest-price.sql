-- A month of each night's lowest price, with no stay rules, parties, promotions or taxes.
\set hotel random(1, 20)
\set first random(0, 600)
SELECT night, min(price) FROM nightly
WHERE hotel = :hotel AND night BETWEEN :first::integer AND :first::integer + 30 AND sellable
GROUP BY night ORDER BY night;
