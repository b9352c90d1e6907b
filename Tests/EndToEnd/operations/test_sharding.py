"""What Citus needs of the schema. Citus itself is never run."""

import re

from harness import ROOT

SCRIPT = (ROOT / "sql/citus.sql").read_text()
REFERENCE = re.findall(r"create_reference_table\('(\w+)'\)", SCRIPT)
DISTRIBUTED = re.findall(r"create_distributed_table\('(\w+)', 'property'", SCRIPT)


def test_the_script_places_every_table_once(module_vacancy):
    tables = module_vacancy.database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert sorted(REFERENCE + DISTRIBUTED) == sorted(table for (table,) in tables)
    assert sorted(REFERENCE) == ["api_keys", "imports", "schema_migrations"]


def test_every_key_leads_with_the_property(module_vacancy):
    indexes = module_vacancy.database.sql("""
        SELECT indrelid::regclass::text, indisprimary, pg_get_indexdef(indexrelid, 1, false)
        FROM pg_index JOIN pg_class ON oid = indrelid WHERE relnamespace = 'public'::regnamespace AND indisunique
    """)
    assert {table for table, is_primary, _ in indexes if is_primary} >= set(DISTRIBUTED)
    assert [index for index in indexes if index[0] not in REFERENCE and index[2] != "property"] == []


def test_foreign_keys_stay_within_a_shard_and_point_to_tables_placed_earlier(module_vacancy):
    keys = module_vacancy.database.sql("""
        SELECT conrelid::regclass::text, confrelid::regclass::text, pg_get_constraintdef(oid)
        FROM pg_constraint WHERE contype = 'f'
    """)
    assert keys
    for table, target, definition in keys:
        assert SCRIPT.index(f"('{target}'") <= SCRIPT.index(f"('{table}'")
        if target not in REFERENCE:
            assert table in DISTRIBUTED and re.match(
                r"FOREIGN KEY \(property\b.* REFERENCES \w+\(property\b", definition
            )


def test_there_are_no_triggers(module_vacancy):
    assert module_vacancy.database.sql("SELECT tgname FROM pg_trigger WHERE NOT tgisinternal") == []
