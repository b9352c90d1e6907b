-- Work for a far end, queued in the transaction that causes it.
CREATE TABLE outbox (
  property text COLLATE "C" NOT NULL,
  kind text COLLATE "C" NOT NULL,
  -- Tells it from the others of its kind. It is random, unless the job names one.
  key text COLLATE "C" NOT NULL,
  -- Never a secret, nor anything about a guest.
  arguments json NOT NULL,
  -- The kind of connection that it calls.
  via text COLLATE "C" NOT NULL,
  -- The jobs of one line run one after another, in the order in which they were queued.
  line text COLLATE "C",
  queued_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  -- Rises when it is queued again, so that a run which began before that does not end it.
  version bigint NOT NULL DEFAULT 0,

  state text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'done', 'failed')),
  -- By the database's clock, or else by the rules', which a replay may freeze.
  due_at timestamptz NOT NULL,
  by_rules_clock boolean NOT NULL,
  -- The runs in a row that have failed.
  failures bigint NOT NULL DEFAULT 0,
  failing_since timestamptz,
  ended_at timestamptz,

  -- The worker that runs it renews its lease every few seconds, and names it in each write.
  lease text,
  leased_until timestamptz NOT NULL DEFAULT '-infinity',
  PRIMARY KEY (property, kind, key)
) WITH (fillfactor = 70, autovacuum_vacuum_scale_factor = 0.01);

CREATE INDEX outbox_due ON outbox (by_rules_clock, due_at) WHERE state = 'waiting';
CREATE INDEX outbox_lines ON outbox (property, line, queued_at)
  WHERE state = 'waiting' AND line IS NOT NULL;
CREATE INDEX outbox_ended ON outbox (ended_at) WHERE ended_at IS NOT NULL;
