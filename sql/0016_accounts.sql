-- These are worked out from a booking's record whenever that is written. A booking from before there
-- were accounts has nothing due and no transaction, so all of them are null for it.
ALTER TABLE bookings
  -- The day from which something is due, and the time from which the guest has money to get back,
  -- unless the booking is changed. So the lists of both stay right as time passes, with no write.
  ADD due_from date,
  ADD credit_from timestamptz,
  -- What its transactions add to reports, and the first and the last of their days.
  ADD takings bytea,
  ADD first_taken_on date,
  ADD last_taken_on date;

CREATE INDEX bookings_due ON bookings (property, id, due_from) WHERE due_from IS NOT NULL;
CREATE INDEX bookings_in_credit ON bookings (property, id) WHERE credit_from IS NOT NULL;
CREATE INDEX bookings_by_takings ON bookings (property, last_taken_on, first_taken_on)
  WHERE last_taken_on IS NOT NULL;
