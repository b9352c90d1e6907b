"""Writes first/ from a built checkout of the first release, commit cb97ed4. Its files are never edited.

    export VACANCY_BIN=RELEASE/.build/release/vacancy PYTHONPATH=$PWD/Tests
    .build/venv/bin/python -m EndToEnd.release.record RELEASE

Run it again only to add a question to stored.py, or something stored to history.py.
"""

import json
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from EndToEnd.release import history, stored
from EndToEnd.release.command_line import command_line_promises
from EndToEnd.release.stored import FIRST
from EndToEnd.release.swift_interface import printed_interface
from harness import Cluster, Installation


def write_json(name, entries):
    """One line for each entry keeps the file small, and its differences readable."""
    lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in entries.items()]
    (FIRST / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def record_database(cluster):
    with Installation(cluster.create_database(), ".") as vacancy:
        vacancy.run("migrate")
        write_json("known.json", history.play(vacancy))
    dump = vacancy.database.dump("--no-owner", "--inserts").splitlines(keepends=True)
    # Lines with a backslash are for psql alone.
    statements = [line for line in dump if line.strip() and not line.startswith(("--", "\\"))]
    (FIRST / "database.sql").write_text("".join(statements))


def record_answers(cluster, release):
    with Installation(cluster.create_database(), ".") as vacancy:
        stored.restore(vacancy.database)
        known = stored.recorded("known.json")
        write_json("reads.json", stored.read_everything(vacancy, known))
        write_json("writes.json", stored.change_things(vacancy, known))
        write_json("openapi.json", vacancy.serve().get("/openapi.json"))
        (FIRST / "command-line.txt").write_text("".join(f"{each}\n" for each in sorted(command_line_promises(vacancy))))
    (FIRST / "VacancyClient.swiftinterface").write_text(printed_interface(release, Path.cwd()))


def main():
    release = Path(sys.argv[1]).absolute()
    # Imports keep the names of their files, which should not show where they were.
    with tempfile.TemporaryDirectory() as folder, chdir(folder), Cluster() as cluster:
        record_database(cluster)
        record_answers(cluster, release)


if __name__ == "__main__":
    main()
