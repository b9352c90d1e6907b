-- People who sign in. Like keys, they belong to the installation, so on Citus these tables stay on
-- the coordinator.
CREATE TABLE users (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  -- In lower case.
  email text COLLATE "C" NOT NULL UNIQUE,
  name text,
  role text NOT NULL,
  -- Null for every property.
  property text COLLATE "C",
  language text,
  -- Argon2id, in PHC's format. Null until the invitation is taken up.
  password_hash text,
  -- The authenticator's secret, sealed with the secret key.
  authenticator bytea,
  -- The last 30-second step whose code was used. Neither it nor an earlier one counts again.
  last_code_step bigint NOT NULL DEFAULT 0,
  recovery_code_hashes text[] NOT NULL DEFAULT '{}',
  requires_authenticator boolean NOT NULL DEFAULT false,
  -- Rises whenever their sessions and links are ended, so that none under way is made afterwards.
  generation bigint NOT NULL DEFAULT 1,
  created_at timestamptz NOT NULL DEFAULT now(),
  signed_in_at timestamptz
);

CREATE TABLE user_sessions (
  hash bytea PRIMARY KEY,
  user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
  browser text,
  -- A sealed secret, until a first code shows that an app has it.
  offered_authenticator bytea,
  created_at timestamptz NOT NULL DEFAULT now(),
  used_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON user_sessions (user_id);

-- Links that set a password. One with no user makes the first admin.
CREATE TABLE user_links (
  hash bytea PRIMARY KEY,
  user_id bigint REFERENCES users ON DELETE CASCADE,
  expires_at timestamptz NOT NULL
);

-- Browsers in which a user has signed in. Strangers' guesses do not count against them.
CREATE TABLE user_devices (
  hash bytea NOT NULL,
  user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
  used_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (hash, user_id)
);

-- Recent attempts, by a hash of what they count against, such as an account or a client.
CREATE TABLE sign_in_attempts (
  counter bytea PRIMARY KEY,
  count bigint NOT NULL,
  until timestamptz NOT NULL
);

-- Properties that have ever had an admin of their own, who may have chosen their mail server.
CREATE TABLE delegated_properties (code text COLLATE "C" PRIMARY KEY);
INSERT INTO delegated_properties
SELECT DISTINCT property FROM api_keys WHERE scope = 'admin' AND property IS NOT NULL;

ALTER TABLE api_keys ADD created_by text;

UPDATE schema_migrations SET additive = true WHERE version = 26;
