-- The mails to each booking's guest. What they say, and to whom, is worked out when they are sent.
CREATE TABLE mails (
  property text COLLATE "C" NOT NULL,
  booking text COLLATE "C" NOT NULL,
  -- The key of its job in the outbox.
  id text COLLATE "C" NOT NULL,
  kind text NOT NULL,
  state text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'failed', 'skipped')),
  queued_at timestamptz NOT NULL,
  -- Only for one that a caller without a key has caused, and only for a day: a hash of its address
  -- under VACANCY_SECRET_KEY, by which such mails are counted.
  address_hash bytea,
  PRIMARY KEY (property, booking, id)
);

CREATE INDEX mails_by_address ON mails (property, address_hash) WHERE address_hash IS NOT NULL;

-- The tokens that open a booking, beside the one that was given to whoever made it.
CREATE TABLE booking_links (
  property text COLLATE "C" NOT NULL,
  booking text COLLATE "C" NOT NULL,
  token_hash bytea NOT NULL,
  -- Those end when the guest's address is changed, since it may have been somebody else's.
  is_mailed boolean NOT NULL,
  PRIMARY KEY (property, booking, token_hash)
);

-- The oversold nights that a property has been told of, each as a room type's code and a day.
CREATE TABLE oversold_told (
  property text COLLATE "C" NOT NULL PRIMARY KEY,
  nights text[] NOT NULL
);
