"""A program that follows the docs works: what they name exists, and their requests are answered."""

import re
import shlex
import subprocess
from functools import cache

import pytest
from harness import BINARY, ROOT, wait_until

PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
# In backticks, or at the start of an example's line, and up to where a shell would end it.
COMMAND = re.compile(r"(?:`|^ {4}|^\$ |^|\$\(|\| |& )vacancy ([a-z][^`\n|#>&)]*)", re.M)
ROUTE = re.compile(r"`(GET|POST|PUT|PATCH|DELETE) ([P/][^`?…]*)[`?]")
CURL = re.compile(r"^ {4}curl .*(?:\n {6}.*)*", re.M)


@cache
def help_on(*words):
    return subprocess.run([BINARY, "help", *words], capture_output=True, text=True).stdout


def faults_in_commands(page):
    for line in COMMAND.findall(page.replace("\\\n", " ")):
        words = line.partition(" --")[0].split()
        shown = help_on(*words[:2]) or help_on(words[0])
        if not shown:
            yield f"{words[0]} is no command"
        for flag in re.findall(r"(?<= )--[a-z-]+", line):
            if shown and not re.search(rf"^  {flag} ", shown, re.M):
                yield f"{words[0]} has no {flag}"


def faults_in_routes(page, paths):
    for method, written in ROUTE.findall(page):
        path = re.sub(r"^P", "/v1/properties/{code}", written)
        path = re.sub(r"^/v1/properties/(CODE|harbour)", "/v1/properties/{code}", path)
        if method.lower() not in paths.get(path, {}):
            yield f"{method} {written} is no route"


@pytest.fixture(scope="module")
def paths(module_vacancy):
    return module_vacancy.serve().get("/openapi.json")["paths"]


@pytest.mark.parametrize("name", sorted(PAGES))
def test_a_page_names_only_real_commands_options_and_routes(name, paths):
    assert [*faults_in_commands(PAGES[name]), *faults_in_routes(PAGES[name], paths)] == []


def test_control_a_lost_command_option_or_route_is_noticed(paths):
    page = "Run `vacancy mend`, or `PUT P/bookings`.\n\n    vacancy check inn \\\n      --mend\n"
    assert list(faults_in_commands(page)) == ["mend is no command", "check has no --mend"]
    assert list(faults_in_routes(page, paths)) == ["PUT P/bookings is no route"]


def test_the_variables_that_the_docs_list_are_those_that_the_program_reads():
    sources = "".join(path.read_text() for path in ROOT.glob("Sources/vacancy/**/*.swift"))
    read = set(re.findall(r'"((?:VACANCY|DATABASE)_[A-Z_]+)"', sources))
    listed = re.findall(r"`((?:VACANCY|DATABASE)_[A-Z_]+)`", PAGES["installing.md"] + PAGES["scaling.md"])
    read_by_the_build_or_compose = {"VACANCY_COMMIT", "VACANCY_PORT"}
    assert set(listed) - read_by_the_build_or_compose == read


def test_the_page_of_commands_is_made_from_their_help():
    made = subprocess.run([BINARY, "manual", "--markdown"], capture_output=True, text=True, check=True).stdout
    assert PAGES["commands.md"] == made, "Run `make docs`."
    names = re.findall(r"^  (\S+(?: \S+)?)  ", help_on(), re.M)
    assert "booking check-in" in names
    for name in names:
        [entry] = re.findall(rf"^- \*\*`{name}[ `].*(?:\n  .*)?", made, re.M)
        flags = re.findall(r"^  (--[a-z-]+)", help_on(*name.split()), re.M)
        assert [*re.findall(r"`(--[a-z-]+)", entry), "--help"] == flags


@pytest.fixture
def demo(vacancy):
    """The sample hotel's server, with `vacancy` pointed at its database."""
    server = vacancy.serve(command="demo")
    exported = re.compile(r"export DATABASE_URL='(.*)'")
    try:
        found = wait_until(lambda: exported.search(server.process.log), "the demo's welcome")
        vacancy.env["DATABASE_URL"] = found[1]
        yield server
    finally:
        server.process.stop()


def test_the_api_page_s_requests_are_answered(vacancy, demo):
    keys = {"key": "book", "desk_key": "desk", "admin_key": "admin"}
    variables = {name: vacancy.key(scope) for name, scope in keys.items()}
    examples = CURL.findall(PAGES["api.md"])
    assert len(examples) >= 4
    for example in examples:
        assert "localhost:8080/" in example
        line = example.replace("localhost:8080/", f"127.0.0.1:{demo.port}/").replace("\\\n", " ")
        line = re.sub(r"\$(\w+)", lambda match: variables[match[1]], line)
        options = ["--silent", "--fail-with-body", "--noproxy", "*"]
        done = subprocess.run([*shlex.split(line), *options], capture_output=True, text=True)
        assert done.returncode == 0, f"{example}\n{done.stdout}"


def test_the_readme_shows_the_month_view_that_the_demo_gives(vacancy, request):
    [vacancy.now] = re.findall(r"VACANCY_NOW=([^`]+)", PAGES["README.md"])
    request.getfixturevalue("demo")
    [(arguments, shown)] = re.findall(r"```console\n\$ vacancy (.*?)\n(.*?)…\n```", PAGES["README.md"], re.DOTALL)
    assert "sold out" in shown
    assert vacancy.run(*arguments.split()).stdout[: len(shown)] == shown
