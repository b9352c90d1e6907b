"""What a script can rely on at the command line, read from the binary's own help."""

import re


def command_line_promises(vacancy):
    """Every command, flag, choice of a flag and environment variable, each as a line of text."""
    promises = set(re.findall(r"VACANCY_[A-Z_]+", vacancy.run("manual").stdout))
    for command in re.findall(r"^  ([a-z]+(?: [a-z-]+)?)  +[A-Z]", vacancy.run("--help").stdout, re.MULTILINE):
        promises.add(command)
        help_text = vacancy.run(*command.split(), "--help").stdout
        for flag, value in re.findall(r"^  (--[a-z-]+)(?: (\S+))?", help_text, re.MULTILINE):
            promises.add(f"{command} {flag} VALUE" if value else f"{command} {flag}")
            if "|" in value:
                promises.update(f"{command} {flag} {choice}" for choice in value.split("|"))
    return promises
