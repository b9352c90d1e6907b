"""The databases that earlier releases wrote, each in a folder that is named for its schema."""

import json
from pathlib import Path

from EndToEnd.channels.linked import ENVIRONMENT

SCHEMAS = [4, 11]


class Stored:
    """One database, with the answers that its release gave."""

    def __init__(self, schema):
        self.schema = schema
        self.folder = Path(__file__).with_name(f"schema-{schema:04}")

    def recorded(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    def restore(self, vacancy):
        """Holds, idempotency keys, undo and events run out in real time, so they get more."""
        vacancy.env |= ENVIRONMENT
        sql = vacancy.database.sql
        sql((self.folder / "database.sql").read_text())
        sql("UPDATE bookings SET expires_at = now() + interval '1 day' WHERE status = 'held'")
        sql("UPDATE idempotency_keys SET made_at = now()")
        sql("UPDATE imports SET made_at = now()")
        if self.schema >= 11:
            # An event's id follows from its time, which must be the same in every run.
            sql("UPDATE events SET made_at = '2099-01-01T00:00:00Z'")
            sql("UPDATE channex_revisions SET stored_at = now()")
            sql("UPDATE channex_routes SET due_at = now(), paused_until = now()")
            sql("UPDATE connections SET due_at = now(), wakes_at = now()")
            # Their ports were the recording's own. With a lease, no worker calls them.
            sql("UPDATE connections SET lease = 'recording', leased_until = now() + interval '1 day'")
