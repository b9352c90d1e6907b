-- A Channex connection that is removed lives on under the name 'removed:' and its Channex property's id, until a
-- worker has wound it up. This is the name that it had, under which its secrets are still sealed.
ALTER TABLE connections ADD COLUMN removed_name text;
-- Whether winding it up includes closing its rooms at Channex.
ALTER TABLE connections ADD COLUMN closes_rooms boolean NOT NULL DEFAULT false;
-- When a webhook last got a new secret.
ALTER TABLE connections ADD COLUMN rotated_at timestamptz;
-- The tasks that Channex made of the latest calls, newest first, each as a JSON object.
ALTER TABLE connections ADD COLUMN tasks text[] NOT NULL DEFAULT '{}';

-- The wait after a failure, which an admin may cut short. `paused_until` is the wait that Channex asked for.
ALTER TABLE channex_routes ADD COLUMN retry_at timestamptz;
-- For the feed: every revision that Channex had at this moment has been stored.
ALTER TABLE channex_routes ADD COLUMN read_at timestamptz;
ALTER TABLE channex_routes ADD COLUMN wants_full_sync boolean NOT NULL DEFAULT false;

-- For the scope 'feed': when a channel first read its feed. Until then it can hand back no night of ours. Earlier
-- reads were not recorded, so the keys that exist are taken to be in use.
ALTER TABLE api_keys ADD COLUMN first_read_at timestamptz;
UPDATE api_keys SET first_read_at = created_at WHERE scope = 'feed';
