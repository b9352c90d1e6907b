-- Distributes Vacancy's tables by property. It is not a migration: run it once on Citus's coordinator, after
-- `vacancy migrate`. It has never been run on Citus; operations.md says what else would have to change.
BEGIN;
CREATE EXTENSION IF NOT EXISTS citus;
-- Tables that foreign keys join are changed in one transaction.
SET LOCAL citus.multi_shard_modify_mode = 'sequential';

SELECT create_reference_table('schema_migrations');
SELECT create_reference_table('api_keys');
SELECT create_reference_table('imports');

SELECT create_distributed_table('properties', 'property');
SELECT create_distributed_table('dated_values', 'property', colocate_with => 'properties');
SELECT create_distributed_table('dirty_marks', 'property', colocate_with => 'properties');
SELECT create_distributed_table('publications', 'property', colocate_with => 'properties');
SELECT create_distributed_table('grids', 'property', colocate_with => 'properties');
SELECT create_distributed_table('bookings', 'property', colocate_with => 'properties');
SELECT create_distributed_table('rooms_sold', 'property', colocate_with => 'properties');
SELECT create_distributed_table('idempotency_keys', 'property', colocate_with => 'properties');
SELECT create_distributed_table('undo_settings', 'property', colocate_with => 'properties');
SELECT create_distributed_table('undo_values', 'property', colocate_with => 'properties');
SELECT create_distributed_table('undo_bookings', 'property', colocate_with => 'properties');
SELECT create_distributed_table('events', 'property', colocate_with => 'properties');
SELECT create_distributed_table('removed_bookings', 'property', colocate_with => 'properties');
SELECT create_distributed_table('import_revisions', 'property', colocate_with => 'properties');
SELECT create_distributed_table('import_locks', 'property', colocate_with => 'properties');
SELECT create_distributed_table('booking_claims', 'property', colocate_with => 'properties');
SELECT create_distributed_table('echoes', 'property', colocate_with => 'properties');
SELECT create_distributed_table('connections', 'property', colocate_with => 'properties');
SELECT create_distributed_table('channex_routes', 'property', colocate_with => 'properties');
SELECT create_distributed_table('channex_revisions', 'property', colocate_with => 'properties');
COMMIT;
