"""How the files under Web/ are served."""

import shutil

import pytest
from harness import ROOT


@pytest.mark.parametrize(
    "path",
    [
        "/assets/booking/page.html",
        "/assets/book.html",
        "/admin/index.html",
        "/assets/booking/..",
        "/assets/locales/x.js",
    ],
)
def test_a_page_is_never_sent_without_its_policy_and_unknown_files_are_not_found(server, path):
    server.request("GET", path).expect(404, "not_found")


def test_the_console_gets_the_same_shared_modules_as_the_page(server):
    for_page = server.request("GET", "/assets/common/days.js").body
    assert b"addDays" in for_page and server.request("GET", "/common/days.js").body == for_page


def test_a_file_is_revalidated_by_its_tag(server):
    tag = server.request("GET", "/assets/locales/de.js").headers["ETag"]
    assert server.request("GET", "/assets/locales/de.js", headers={"If-None-Match": tag}).status == 304


def test_a_folder_replaces_the_embedded_files_and_its_picker_is_bundled(vacancy, tmp_path):
    folder = shutil.copytree(ROOT / "Web", tmp_path / "Web")
    english = folder / "locales/en.js"
    english.write_text(english.read_text().replace("Clear dates", "Start afresh"))
    server = vacancy.serve(env={"VACANCY_WEB_DIR": folder})
    script = server.request("GET", "/vacancy-calendar.js").body
    assert b"Start afresh" in script and b"Start afresh" in server.request("GET", "/assets/locales/en.js").body
    assert b"Book with obligation to pay" not in script

    (folder / "picker/grid.js").write_text("export {")
    failed = vacancy.run("serve", "--listen", "127.0.0.1:0", env={"VACANCY_WEB_DIR": folder}, status=1, timeout=60)
    assert "could not bundle the picker" in failed.stderr and "grid.js" in failed.stderr
