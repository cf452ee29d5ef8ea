"""The docs' links lead somewhere, and so do the pages that comments and messages name."""

import re
import subprocess

import pytest

from tests.project.source import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """The ids that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not resolves(link, page)] == []


def test_every_page_that_a_tracked_file_names_exists():
    # What follows a slash is part of another site's address.
    search = ["git", "grep", "-I", "--only-matching", "-E", r"/?docs/[A-Za-z0-9_/-]+\.md"]
    found = subprocess.check_output(search, cwd=ROOT, encoding="utf-8").splitlines()
    mentions = [line.rpartition(":") for line in found if ":/" not in line]
    assert [(file, page) for file, _, page in mentions if not (ROOT / page).is_file()] == []
