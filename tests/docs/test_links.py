import re
from urllib.parse import unquote

import pytest

from .pages import PAGES, ROOT, Page

LINK = re.compile(r"""\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"|^\[[^]]+\]: (\S+)""", re.M)


def links(page):
    """Each relative link, as the file that it names and the anchor in it."""
    for groups in LINK.findall(re.sub(r"`[^`\n]*`", "", page.prose)):
        path, _, anchor = unquote("".join(groups)).partition("#")
        if not re.match(r"\w+:", path):
            here = ROOT / page.name
            yield (here.parent / path).resolve() if path else here, anchor


def anchors(file):
    headings = re.findall(r"^#+ (.*)", Page.read(file).prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    return [
        f"{file.name}#{anchor}".rstrip("#")
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize(
    "page",
    [*PAGES, *map(Page.read, ["CHANGELOG.md", "CONTRIBUTING.md", "tests/README.md"])],
    ids=str,
)
def test_links_and_images_resolve(page):
    assert broken_links(page) == []


def test_a_broken_link_is_found():
    text = '[a](gone.md) [`b`](rules.md#gone) <img src="gone.png"> [c](rules.md#five-axes)'
    page = Page("docs/reference/new.md", text)
    assert broken_links(page) == ["gone.md", "rules.md#gone", "gone.png"]


def test_every_page_and_image_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != ROOT / page.name}
    files = {file for kind in ("md", "png", "svg") for file in (ROOT / "docs").rglob(f"*.{kind}")}
    assert sorted(files - linked) == []
