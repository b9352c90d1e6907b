-- Who or what holds a key. The history of imports and bookings shows it.
ALTER TABLE api_keys ADD name text;

UPDATE schema_migrations SET additive = true WHERE version = 5;
