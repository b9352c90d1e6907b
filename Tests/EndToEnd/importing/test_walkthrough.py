"""Runs docs/importing.md, and checks all that the page prints. A line with only … stands for any number of lines."""

import re

from harness import ROOT

PAGE = (ROOT / "docs/importing.md").read_text()


def test_the_page_shows_what_the_commands_print(vacancy):
    (vacancy.now,) = re.findall(r"VACANCY_NOW=([^`]+)", PAGE)
    for name, content in re.findall(r"`(\w+\.(?:json|csv))`[^`]*```(?:json|csv)\n(.*?)```", PAGE, re.DOTALL):
        vacancy.file(name, content)
    transcript = "".join(re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL))
    steps = re.findall(r"^\$ vacancy (.*)\n((?:[^$].*\n)*)", transcript, re.MULTILINE)
    assert len(steps) == PAGE.count("$ vacancy") > 0
    for arguments, shown in steps:
        done = vacancy.run(*arguments.split(), status=None)
        pattern = re.escape(shown).replace(re.escape("…\n"), r"(?:.*\n)*")
        assert re.fullmatch(pattern, done.stdout + done.stderr), f"{arguments}:\n{done.stdout}{done.stderr}"
