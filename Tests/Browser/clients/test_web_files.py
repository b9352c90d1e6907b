"""How the files under Web/ are served."""

import shutil

import pytest
from harness import ROOT

# What the first release served under /assets.
FLAT_SCRIPTS = "address api confirmation countdown details dom hotel offers party prices search steps".split()
FLAT_NAMES = [
    *(f"book-{name}.js" for name in FLAT_SCRIPTS),
    *("api-types.js", "book.js", "book.css", "book-search.css", "book-stay.css"),
]


def test_the_flat_names_still_answer(server):
    for name in FLAT_NAMES:
        reply = server.request("GET", f"/assets/{name}")
        media_type = "text/css" if name.endswith(".css") else "text/javascript"
        assert (reply.status, reply.headers.get_content_type()) == (200, media_type), name


def test_a_module_with_imports_loads_under_its_flat_name_from_another_origin(browser, site, server):
    browser.open(site.url)
    script = "return import(arguments[0]).then((module) => module.describeParty(2, 1))"
    assert browser.run(script, f"{server.url}/assets/book-hotel.js") == "2 adults and 1 child"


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
    assert b"Confirm booking" not in script

    (folder / "picker/grid.js").write_text("export {")
    failed = vacancy.run("serve", "--listen", "127.0.0.1:0", env={"VACANCY_WEB_DIR": folder}, status=1, timeout=60)
    assert "could not bundle the picker" in failed.stderr and "grid.js" in failed.stderr
