"""Each deployment file passes its own checker, and what can run without its platform is run."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from EndToEnd.operations.watching import output_of
from harness import BINARY, ROOT

DEPLOY = ROOT / "deploy"


def test_the_alert_rules_pass_promtool():
    output_of("promtool", "check", "rules", DEPLOY / "prometheus/alerts.yml")
    output_of("promtool", "test", "rules", Path(__file__).with_name("alerts_test.yml"))


def test_the_kubernetes_manifests_are_valid_and_name_real_commands(module_vacancy):
    folder = DEPLOY / "kubernetes"
    listed = [folder / name for name in yaml.safe_load((folder / "kustomization.yaml").read_text())["resources"]]
    assert set(listed) == set(folder.iterdir()) - {folder / "kustomization.yaml"}
    report = output_of(Path(sys.executable).with_name("kubernetes-validate"), "--strict", *listed)
    text = "".join(path.read_text() for path in listed)
    assert report.count("INFO") == len(re.findall("^kind:", text, re.M)), report
    commands = [yaml.safe_load(words) for words in re.findall(r"args: (.*)", text)]
    assert {words[0] for words in commands} == {"migrate", "serve", "worker", "recompute"}
    for words in commands:
        module_vacancy.run(*words, "--help")


@pytest.fixture(scope="module")
def units(tmp_path_factory):
    """The units, with their programs where the tests have them."""
    folder = shutil.copytree(DEPLOY / "systemd", tmp_path_factory.mktemp("systemd") / "units", symlinks=True)
    for unit in folder.glob("*.service"):
        unit.write_text(unit.read_text().replace("=vacancy ", f"={BINARY} "))
    return [*folder.glob("*.service"), *folder.glob("*.timer")]


def test_the_systemd_units_pass_systemd_analyze(units):
    done = subprocess.run(["systemd-analyze", "verify", "--man=no", *units], capture_output=True, text=True)
    # An unknown setting is only a warning.
    assert done.returncode == 0 and "vacancy" not in done.stderr, done.stderr


def test_every_service_is_hardened(units):
    """On systemd's scale of exposure, 100 is a service with no protection."""
    for unit in units:
        if unit.suffix == ".service":
            output_of("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)
