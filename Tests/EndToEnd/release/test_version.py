"""A build says which release it is, and from which commit."""

import re
import shutil
import subprocess

import pytest
from EndToEnd.operations.watching import events, output_of
from harness import ROOT, wait_until

SCRIPT = "Plugins/stamp-commit.sh"


def test_the_terminal_the_api_and_the_logs_agree(vacancy):
    said = vacancy.run("--version").stdout
    version, commit = re.fullmatch(r"vacancy (\d+\.\d+\.\d+) \(commit (\w+)\)\n", said).groups()
    assert commit != "unknown" or not (ROOT / ".git").exists()
    server, worker = vacancy.serve(), vacancy.worker()
    [started] = wait_until(lambda: events(worker, "worker_started"), "the worker to start")
    for shown in (server.get("/"), events(server.process, "listening")[0], started):
        assert (shown["version"], shown.get("commit") or "unknown") == (version, commit)
    assert f"newTag: {version} " in (ROOT / "deploy/kubernetes/kustomization.yaml").read_text()


def git(folder, *words):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=no"]
    return output_of("git", "-C", folder, *author, *words).strip()


def stamp(package, **environment):
    """The file that a build of the package would compile."""
    folder = package / "generated"
    env = {"PATH": "/usr/bin:/bin", **environment}
    subprocess.run(["sh", package / SCRIPT, package, folder], env=env, check=True)
    return folder / "Commit.swift"


def stamped(package, **environment):
    return stamp(package, **environment).read_text().partition(" = ")[2].strip('"\n')


def copy_script(package):
    (package / "Plugins").mkdir(parents=True)
    for name in (SCRIPT, ".gitattributes"):
        shutil.copy(ROOT / name, package / name)
    return package


@pytest.fixture
def checkout(tmp_path):
    if "$Format" not in (ROOT / SCRIPT).read_text():
        pytest.skip("these sources are an archive, whose script has its commit written in")
    folder = copy_script(tmp_path / "my checkout")
    git(folder, "init", "--quiet")
    git(folder, "add", ".")
    git(folder, "commit", "--quiet", "--message", "Start")
    return folder


def test_only_a_new_commit_gives_the_compiler_new_work(checkout):
    written_at = stamp(checkout).stat().st_mtime_ns
    assert stamp(checkout).stat().st_mtime_ns == written_at
    git(checkout, "commit", "--quiet", "--allow-empty", "--message", "Go on")
    assert stamped(checkout) == git(checkout, "rev-parse", "HEAD")[:12]


def test_an_archive_knows_its_commit(checkout, tmp_path):
    git(checkout, "archive", "--output", tmp_path / "sources.tar", "HEAD")
    (tmp_path / "unpacked").mkdir()
    output_of("tar", "-xf", tmp_path / "sources.tar", "-C", tmp_path / "unpacked")
    assert stamped(tmp_path / "unpacked") == git(checkout, "rev-parse", "HEAD")[:12]


def test_a_plain_copy_has_the_commit_that_it_is_told_and_no_other(checkout):
    copy = copy_script(checkout / "vendor")
    assert stamped(copy) == "nil"
    assert stamped(copy, VACANCY_COMMIT="abc1234") == "abc1234"
    assert stamped(copy, VACANCY_COMMIT='not "a" commit') == "nil"
