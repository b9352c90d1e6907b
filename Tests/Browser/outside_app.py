"""Builds OutsideApp/ as a package of its own, which depends on this one by a git URL."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from harness import ROOT

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "OutsideApp",
  dependencies: [.package(url: "{url}", from: "1.0.0")],
  targets: [.executableTarget(name: "OutsideApp", dependencies: [.product(name: "VacancyClient", package: "vacancy")])]
)
"""


class OutsideApp:
    def __init__(self, products):
        self.products = products
        self.binary = products / "OutsideApp"

    def run(self, job, server, *arguments):
        done = subprocess.run([self.binary, job, server.url, "harbour", *arguments], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr[:3000]
        return json.loads(done.stdout)


def build_outside_app(folder):
    repository, app = folder / "vacancy", folder / "app"
    # With no .pc file to find, the build would miss any C library that it needed.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env |= {"PKG_CONFIG_LIBDIR": str(folder), "GIT_CONFIG_GLOBAL": os.devnull}

    # Nor may it need the server's bundler.
    (folder / "bin").mkdir()
    (folder / "bin/esbuild").symlink_to(shutil.which("false"))
    env["PATH"] = f"{folder / 'bin'}:{env['PATH']}"

    def run(*command, cwd=repository):
        subprocess.run(command, cwd=cwd, env=env, check=True, capture_output=True, text=True)

    # A release made of the working tree, so that what is tested is not the last commit.
    shutil.copytree(ROOT, repository, symlinks=True, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    run("git", "init")
    run("git", "add", ".")
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Release")
    run("git", "tag", "1.0.0")

    shutil.copytree(Path(__file__).with_name("OutsideApp"), app / "Sources/OutsideApp")
    # The manual's examples must compile.
    examples = re.findall(r"```swift\n([^.].*?)```", (ROOT / "docs/swift-client.md").read_text(), re.DOTALL)
    assert examples
    (app / "Sources/OutsideApp/Manual.swift").write_text("".join(examples))
    (app / "Package.swift").write_text(MANIFEST.format(url=repository.as_uri()))
    run("swift", "build", "--disable-dependency-cache", cwd=app)
    return OutsideApp(app / ".build/debug")
