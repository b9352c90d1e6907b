"""`make install` and the Debian package, from the binary under test."""

import json
import os
import pty
import pwd
import re
import select
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from EndToEnd.inn import PATH, SETTINGS
from EndToEnd.operations.watching import output_of
from harness import BINARY, NOW, ROOT, Process, Server, free_port, wait_until

# Only the release binary has the Swift runtime linked in.
needs_release_build = pytest.mark.slow


def make(target, prefix):
    output_of("make", "-C", ROOT, "--old-file", BINARY, f"BINARY={BINARY}", f"PREFIX={prefix}", target)


@pytest.fixture(scope="module")
def folder():
    """Outside the checkout, and open to an ordinary user."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


@pytest.fixture(scope="module")
def prefix(folder):
    make("install", folder / "my prefix")
    return folder / "my prefix"


def expect_the_main_job_as_an_ordinary_user(prefix, home):
    """With nothing but the installed files, on a private database."""
    home.mkdir()
    (home / "inn.json").write_text(json.dumps(SETTINGS))
    (home / "rates.csv").write_text("room,plan,from,to,price\nDBL,FLEX,2027-03-01,2027-03-31,100\n")
    user = {"cwd": home, "env": {"HOME": str(home), "PATH": f"{prefix}/bin:/usr/bin:/bin", "VACANCY_NOW": NOW}}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        user |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in home, *home.iterdir():
            shutil.chown(path, nobody.pw_uid)
    assert not re.search("swift|Foundation", output_of("ldd", prefix / "bin/vacancy")), "the runtime is linked in"
    port = free_port()
    try:
        output_of("vacancy", "import", "inn.json", "rates.csv", "--property", "inn", **user)
        output_of("vacancy", "recompute", **user)
        with Process(
            ["vacancy", "serve", "--listen", f"127.0.0.1:{port}"], home.with_suffix(".log"), **user
        ) as process:
            try:
                server = Server(port, process)
                wait_until(server.answers, "the server")
                days = server.get(f"{PATH}/calendar", month="2027-03")["months"][0]["days"]
                assert days[0]["from"]["total"] == "90.00"
            finally:
                process.terminate()
    finally:
        output_of("vacancy", "db", "stop", **user)


@needs_release_build
def test_make_install_runs_the_main_job(prefix, folder):
    expect_the_main_job_as_an_ordinary_user(prefix, folder / "home")


def test_the_installed_docs_have_the_examples_and_no_dead_link(prefix):
    docs = prefix / "share/doc/vacancy"
    assert (docs / "examples/alpine/prices.csv").is_file()
    links = [
        (page, link)
        for page in docs.rglob("*.md")
        for link in re.findall(r'(?:\]\(|src=")(?!http|#)([^)"#]+)', page.read_text())
    ]
    assert len(links) > 100
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_make_uninstall_leaves_no_file(prefix, tmp_path):
    copy = shutil.copytree(prefix, tmp_path / "prefix")
    make("uninstall", copy)
    assert [path for path in copy.rglob("*") if not path.is_dir()] == []


@needs_release_build
def test_the_debian_package_runs_the_main_job(folder):
    package = output_of(ROOT / "deploy/deb/build.sh", BINARY, folder).strip()
    version, commit = (output_of("dpkg-deb", "--field", package, name).strip() for name in ("Version", "Commit"))
    assert output_of(BINARY, "--version") == f"vacancy {version} (commit {commit})\n"
    assert {"libpq5", "libmicrohttpd12"} <= set(output_of("dpkg-deb", "--field", package, "Depends").split())
    output_of("dpkg-deb", "--extract", package, folder / "root")
    for name in "lib/systemd/system/vacancy.service.d/common.conf", "usr/share/man/man1/vacancy.1.gz":
        assert (folder / "root" / name).is_file()
    expect_the_main_job_as_an_ordinary_user(folder / "root/usr", folder / "debian-home")


def test_the_manual_page_has_every_command_option_and_example(prefix):
    page = prefix / "share/man/man1/vacancy.1"
    report = subprocess.run(["mandoc", "-Tlint", "-Wwarning", page], capture_output=True, text=True).stdout
    assert [line for line in report.splitlines() if "missing date" not in line] == []
    text = " ".join(re.sub(".\b", "", output_of("mandoc", "-Tutf8", "-Owidth=500", page)).split())
    commands = re.findall(r"^  (\w+(?: \w+)?)  ", output_of(BINARY, "--help"), re.M)
    assert "keys create" in commands
    for command in commands:
        for line in output_of(BINARY, *command.split(), "--help").splitlines():
            assert " ".join(re.sub(r"^(Usage:|Options:|  --help.*)", "", line).split()) in text


@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_tab_completes_commands_options_choices_and_files(prefix, tmp_path, shell):
    (tmp_path / "summer.csv").touch()
    start, setup = {
        "bash": (["bash", "--norc"], f"source '{prefix}/share/bash-completion/completions/vacancy'"),
        "zsh": (["zsh", "-f"], f"fpath+=('{prefix}/share/zsh/site-functions'); autoload compinit; compinit -uD"),
    }[shell]
    completions = {
        "rec\t": "recompute",
        "ke\tcr\t--sc\tad\t": "keys create --scope admin",
        "keys create --scope=fe\t": "keys create --scope=feed",
        "import sum\t--dry\t": "import summer.csv --dry-run",
        "import --template sum\t": "import --template summer.csv",
        "completions z\t": "completions zsh",
    }
    ours, theirs = pty.openpty()
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TERM": "vt100", "PS1": "ready> "}
    terminal = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    process = subprocess.Popen(["setsid", "--ctty", *start], cwd=tmp_path, env=env, **terminal)

    def type_line(line):
        """Waits for the prompt first: a tab that came before it would not be read by the line editor."""
        seen = b""
        while b"\x1b[?2004h" not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)
        os.write(ours, line.encode() + b"\n")

    try:
        type_line(f'{setup}; vacancy() {{ echo "$*" >>typed; }}')
        for keys in completions:
            type_line(f"vacancy {keys}")
        type_line("")
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    typed = (tmp_path / "typed").read_text().replace("=", " ").splitlines()
    assert typed == [line.replace("=", " ") for line in completions.values()]
