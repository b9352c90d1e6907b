-- Distributes Vacancy's tables by property. Run it once on Citus's coordinator, after `vacancy migrate`, which from then
-- on runs it again for the tables that later releases add.
--
-- The tables that belong to no property stay on the coordinator. As reference tables, every write to `imports` would
-- wait for all the imports that are under way.
DO $$
DECLARE
  undistributed regclass;
BEGIN
  -- Tables that foreign keys join are changed in one transaction.
  SET LOCAL citus.multi_shard_modify_mode = 'sequential';

  -- A table is older than those whose foreign keys point to it, and `properties` is the oldest.
  FOR undistributed IN
    SELECT indrelid FROM pg_index JOIN pg_class ON pg_class.oid = indrelid
    WHERE indisprimary AND pg_get_indexdef(indexrelid, 1, false) = 'property'
      AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'properties'::regclass)
      AND indrelid NOT IN (SELECT logicalrelid FROM pg_dist_partition WHERE partmethod = 'h')
    ORDER BY indrelid <> 'properties'::regclass, EXISTS (
      SELECT FROM pg_constraint WHERE conrelid = indrelid AND contype = 'f'
        AND confrelid <> 'properties'::regclass), relname
  LOOP
    PERFORM create_distributed_table(undistributed, 'property',
      colocate_with => CASE WHEN undistributed = 'properties'::regclass THEN 'none' ELSE 'properties' END);
  END LOOP;
END
$$;
