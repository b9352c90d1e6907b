-- Rooms that are kept for one product. For each month in which a product has any, `rooms_sold` counts
-- its pick-up too, in a row whose `room` is that of the product, a slash and its plan.
ALTER TABLE dated_values ADD allotment integer[];
CREATE INDEX allotments ON dated_values (property, month) WHERE allotment IS NOT NULL;

CREATE OR REPLACE VIEW nightly_values AS
SELECT
  property, room, plan, feed, month + day - 1 AS night,
  price_1[day] AS price_1, price_2[day] AS price_2, price_3[day] AS price_3, price_4[day] AS price_4,
  price_5[day] AS price_5, price_6[day] AS price_6, price_7[day] AS price_7, price_8[day] AS price_8,
  price_9[day] AS price_9, price_10[day] AS price_10, price_11[day] AS price_11, price_12[day] AS price_12,
  price_13[day] AS price_13, price_14[day] AS price_14, price_15[day] AS price_15, price_16[day] AS price_16,
  price_17[day] AS price_17, price_18[day] AS price_18, price_19[day] AS price_19, price_20[day] AS price_20,
  stop_sell[day] AS stop_sell, closed_to_arrival[day] AS closed_to_arrival,
  closed_to_departure[day] AS closed_to_departure, min_stay_arrival[day] AS min_stay_arrival,
  min_stay_through[day] AS min_stay_through, max_stay_arrival[day] AS max_stay_arrival,
  max_stay_through[day] AS max_stay_through, stay_lengths[day] AS stay_lengths,
  rooms[day] AS rooms, out_of_order[day] AS out_of_order, overbooking[day] AS overbooking,
  blocked[day] AS blocked, label[day] AS label, allotment[day] AS allotment
FROM dated_values, generate_series(1, (month + interval '1 month')::date - month) AS day;
