"""What Citus needs of the schema. These run without it, so that no migration gets as far as `make test-citus`."""

UNSHARDED = {"api_keys", "imports", "schema_migrations", "upkeep"}
UNSHARDED |= {"users", "user_sessions", "user_links", "user_devices", "sign_in_attempts", "delegated_properties"}


def test_every_unique_key_leads_with_the_property(module_vacancy):
    database = module_vacancy.database
    tables = {table for (table,) in database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")}
    keys = database.sql("""
        SELECT indrelid::regclass::text, indisprimary, pg_get_indexdef(indexrelid, 1, false)
        FROM pg_index JOIN pg_class ON oid = indrelid WHERE relnamespace = 'public'::regnamespace AND indisunique
    """)
    assert {table for table, is_primary, _ in keys if is_primary} == tables
    assert {table for table, _, first_column in keys if first_column != "property"} == UNSHARDED


def test_foreign_keys_stay_within_a_shard(module_vacancy):
    keys = module_vacancy.database.sql("""
        SELECT conrelid::regclass::text, confrelid::regclass::text, pg_get_constraintdef(oid)
        FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace
    """)
    assert keys
    for table, target, definition in keys:
        if {table, target} <= UNSHARDED:
            continue
        assert definition.startswith("FOREIGN KEY (property") and f"REFERENCES {target}(property" in definition


def test_there_are_no_triggers(module_vacancy):
    triggers = module_vacancy.database.sql("""
        SELECT tgname FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
        WHERE NOT tgisinternal AND relnamespace = 'public'::regnamespace
    """)
    assert triggers == []
