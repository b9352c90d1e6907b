-- A page at Stripe on which a guest can pay. Its address is given out only once it is stored here,
-- along with a job that reads it until it has ended. So nothing can be paid that nobody looks for.
CREATE TABLE card_sessions (
  property text COLLATE "C" NOT NULL,
  booking text COLLATE "C" NOT NULL,
  -- Ours. It is the idempotency key of the call that opens it, and the key of its job.
  id text COLLATE "C" NOT NULL,
  state text NOT NULL CHECK (state IN ('opening', 'open', 'processing', 'ended')),
  -- That call's parameters, since a repeat must send the same. They say nothing of the guest.
  form text NOT NULL,
  -- What was asked for, in minor units, and how the booking stood then.
  amount bigint NOT NULL,
  currency text NOT NULL,
  booking_total text NOT NULL,
  booking_status text NOT NULL,
  -- How often its address has been asked for.
  asks bigint NOT NULL DEFAULT 1,
  stripe_id text,
  url text,
  made_at timestamptz NOT NULL,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (property, booking, id)
);
CREATE UNIQUE INDEX one_card_session ON card_sessions (property, booking) WHERE state <> 'ended';

-- The connection that a session or a refund began under, still sealed, for as long as money may move.
-- So its job can finish even if the connection is removed, or changed to another Stripe account.
CREATE TABLE card_keys (
  property text COLLATE "C" NOT NULL,
  job text COLLATE "C" NOT NULL,
  name text COLLATE "C" NOT NULL,
  sealed bytea NOT NULL,
  PRIMARY KEY (property, job)
);
