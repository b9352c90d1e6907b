"""Every link between the pages leads to a file, and to a heading where it names one."""

import re

import pytest
from harness import ROOT

MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "examples/README.md", *MANUAL]
LINK = re.compile(r'\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"')


def prose_of(page):
    """Without its blocks of code, whose comments look like headings."""
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.M | re.DOTALL)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links_of(page):
    for in_markdown, in_html in LINK.findall(re.sub(r"`[^`]*`", "", prose_of(page))):
        link = in_markdown or in_html
        if re.match(r"https?:|mailto:", link):
            continue
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_page_has_no_dead_link(page):
    assert list(dead_links_of(page)) == []


def test_control_a_lost_file_or_heading_is_noticed(tmp_path):
    (tmp_path / "other.md").write_text("## A guest's `note`\n\n```sh\n# a comment\n```\n")
    page = tmp_path / "page.md"
    living = "[a](other.md#a-guests-note) [b](#here) [c](https://example.com/) `[d](code)`"
    dead = '[`e`](gone.md) [two\nlines](other.md#a-comment) [f](#there) <img src="gone.png">'
    page.write_text(f"# Here\n\n{living}\n\n{dead}\n")
    assert list(dead_links_of(page)) == ["gone.md", "other.md#a-comment", "#there", "gone.png"]


def test_the_readme_s_table_lists_every_page_once():
    table = "".join(re.findall(r"^\|.*", (ROOT / "README.md").read_text(), re.M))
    assert sorted(ROOT / path for path in re.findall(r"\((docs/[^)#]+)\)", table)) == MANUAL


def test_the_program_and_the_deployment_files_name_only_pages_that_exist():
    files = [*ROOT.glob("Sources/**/*.swift"), *ROOT.glob("deploy/**/*"), ROOT / "Web/openapi.json"]
    text = "".join(path.read_text() for path in files if path.is_file())
    named = set(re.findall(r"[\w-]+\.md\b", text))
    assert "installing.md" in named
    assert named - {page.name for page in PAGES} == set()
