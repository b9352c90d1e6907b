"""Records a database with an earlier release's binary, and that binary's answers about it.

    export VACANCY_BIN=RELEASE/.build/release/vacancy PYTHONPATH=$PWD/Tests
    .build/venv/bin/python -m EndToEnd.release.record 11 database answers reports

Schema 4 is commit cb97ed4's, and schema 11 is ec6ec8c's. cb97ed4 had no reports, so ec6ec8c gave
those of both. The files are never edited: run this again to add a question, or something stored.
"""

import json
import sys
import tempfile
from contextlib import chdir

from EndToEnd.release import lodge, manor, questions
from EndToEnd.release.stored import Stored
from harness import Cluster, Installation


def write_json(stored, name, entries):
    """One line for each entry keeps the file small, and its differences readable."""
    lines = [f"{json.dumps(key)}: {json.dumps(it, ensure_ascii=False)}" for key, it in entries.items()]
    (stored.folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def record_database(vacancy, stored):
    vacancy.run("migrate")
    known = lodge.play(vacancy)
    if stored.schema >= 11:
        known["manor"] = manor.play(vacancy)
    stored.folder.mkdir(exist_ok=True)
    write_json(stored, "known", known)
    dump = vacancy.database.dump("--no-owner", "--inserts").splitlines(keepends=True)
    # Lines with a backslash are for psql alone.
    statements = [line for line in dump if line.strip() and not line.startswith(("--", "\\"))]
    (stored.folder / "database.sql").write_text("".join(statements))


def record_answers(vacancy, stored):
    stored.restore(vacancy)
    known = stored.recorded("known")
    write_json(stored, "reads", questions.read_everything(vacancy, known))
    write_json(stored, "writes", questions.change_things(vacancy, known))


def record_reports(vacancy, stored):
    stored.restore(vacancy)
    vacancy.run("migrate")
    write_json(stored, "reports", questions.read_reports(vacancy, stored.recorded("known")))


PARTS = {"database": record_database, "answers": record_answers, "reports": record_reports}


def main():
    schema, *parts = sys.argv[1:]
    stored = Stored(int(schema))
    # Imports keep the names of their files, which should not show where they were.
    with tempfile.TemporaryDirectory() as folder, chdir(folder), Cluster() as cluster:
        for part in parts:
            with Installation(cluster.create_database(), ".") as vacancy:
                PARTS[part](vacancy, stored)


if __name__ == "__main__":
    main()
