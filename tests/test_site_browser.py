"""The site in Chromium, served under a sub-path. A console error or a request to another host fails any test."""

import os
import re
import shutil
from threading import Thread

import pytest
from conftest import FRONTMATTER, Repo

pytestmark = pytest.mark.browser

FILLER = "Words that take up room.\n\n" * 60
ROWS = "".join(f"| op{n} | {'ready' if n % 10 else 'planned'} |{' `a_wide_cell_of_code` |' * 8}\n" for n in range(30))
DOCUMENTS = {
    "docs/chip/reference.md": (
        f"{FRONTMATTER}# Chip reference\n\nMarkers: **[V]** read in source; **[I]** our inference.\n\n"
        "## 1. Waves\n\nA wave has [32](../data.yaml#/lanes) lanes, as §2 assumes. **[V]**\n\n"
        "It may have more. **[I]**\n\n[Gone](gone.md), $x^2$ and a note[^n].\n\n[^n]: The note.\n\n"
        "> [!NOTE]\n> An alert.\n\n- [x] A task\n\n```python\ndef f(x):  # a comment\n    return 'text', 1\n```\n\n"
        "```console probe\n$ echo hello\nhello\n```\n\n"
        f"| Op | Status |{' Wide |' * 8}\n|{'---|' * 10}\n{ROWS}\n{FILLER}"
        f"## 2. Counters\n\nWait with `s_wait_asynccnt` on gfx1250. &lt;img src=x&gt;\n\n{FILLER}"
    ),
    "docs/plan.md": (
        "---\nlast_updated: 2026-08-01\naudit_role: plan\nplan_state: open\n---\n\n"
        "# Port\n\nBring up gfx1250, after [the reference](chip/reference.md) §2.\n"
    ),
    "docs/diagram.md": "# Diagram\n\n```mermaid\ngraph TD; a-->b\n```\n",
    "docs/data.yaml": "lanes: 32\n",
    # Enough text for the search index to come in parts.
    **{f"docs/archive/{n}.md": f"# Old {n}\n\nzeppelin s\n\n```\n{'filler ' * 30_000}\n```\n" for n in range(12)},
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    from audit_tools.site.serve import HOST, listen

    folder = tmp_path_factory.mktemp("browser")
    repo = Repo(folder / "repo").commit(DOCUMENTS)
    repo.git("remote", "add", "origin", "https://github.com/owner/name")
    repo.run("site", "build", "--out", str(folder / "served/sub/path"), status=0)
    with listen(folder / "served", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/sub/path/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, f"chromium is not on {os.environ['PATH']}"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def problems():
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(browser, site, problems):
    with browser.new_context(base_url=site, permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", problems.append)
        page.route(
            lambda url: not url.startswith(site), lambda route: problems.append(route.request.url) or route.abort()
        )
        yield page


def test_a_section_reference_has_a_preview_and_leads_to_its_section(page, expect):
    page.goto("plan.html")
    link, preview = page.get_by_role("link", name="§2"), page.get_by_role("tooltip")
    link.hover()
    expect(preview).to_contain_text("Chip reference2. CountersWait with s_wait_asynccnt")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    link.focus()
    expect(preview).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("h2", has_text="2. Counters")).to_be_in_viewport()


def test_badges_values_and_broken_links_explain_themselves(page, expect):
    page.goto("chip/reference.html")
    for selector, explanation in [
        ("abbr[data-marker=I]", "[I] our inference"),
        (".ref-value", "Bound to /lanes in docs/data.yaml"),
        ("span.broken", "gone.md"),
    ]:
        page.locator(selector).focus()
        expect(page.get_by_role("tooltip")).to_contain_text(explanation)


def test_highlighting_only_the_inferences(page, expect):
    page.goto("chip/reference.html")
    button = page.get_by_role("button", name="I 1")
    button.click()
    expect(page.locator(".chosen")).to_have_text(["It may have more. I"])
    button.click()
    expect(page.locator(".chosen")).to_have_count(0)


def test_a_long_table_filters(page, expect):
    page.goto("chip/reference.html")
    page.get_by_placeholder("Filter rows").fill("PLANNED op")
    expect(page.locator("tbody tr:visible td:first-child")).to_have_text(["op0", "op10", "op20"])
    expect(page.locator(".table-filter")).to_have_text("3 of 30 rows")


def test_a_probe_copies_its_commands(page, expect):
    page.goto("chip/reference.html")
    page.get_by_role("button", name="Copy commands").click()
    expect(page.locator(".probe button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "echo hello\n"


def test_search_lands_on_the_section(page, expect):
    page.goto("plan.html")
    page.get_by_placeholder("Search").fill("s_wait_asynccnt")
    page.keyboard.press("Enter")
    expect(page.locator(".results")).to_contain_text("<img src=x>")
    expect(page.get_by_role("status")).to_have_text("1 document with “s_wait_asynccnt”.")
    page.locator(".results a").first.click()
    expect(page).to_have_url(re.compile(r"/sub/path/chip/reference\.html#2-counters$"))
    expect(page.locator("h2", has_text="2. Counters")).to_be_in_viewport()


def test_search_filters_by_role_and_covers_every_part_of_the_index(page, expect):
    page.goto("search.html?q=gfx1250")
    assert " " in page.locator("[data-indexes]").get_attribute("data-indexes")
    titles = page.locator(".results .entry-head a")
    expect(titles).to_have_count(2)
    page.get_by_label("Role").select_option("Plan")
    expect(titles).to_have_text(["Port"])
    page.goto("search.html?q=zeppelin&role=Archived")
    page.get_by_role("button", name="More results").click()
    expect(titles).to_have_count(12)


def test_a_diagram_shows_its_source_when_mermaid_is_unreachable(page, expect, problems):
    page.goto("diagram.html")
    expect(page.locator(".diagram[data-note]")).to_have_text("graph TD; a-->b")
    assert [problem for problem in problems if "mermaid@" in problem]
    assert page.locator("script[src*='mermaid@']").get_attribute("integrity").startswith("sha384-")
    problems.clear()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1400), ("dark", 1400), ("light", 360), ("dark", 360)])
def test_pages_fit_the_screen_and_have_no_serious_accessibility_finding(page, expect, scheme, width):
    from axe_playwright_python.sync_playwright import Axe

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for address in ("index.html", "overview.html", "chip/reference.html", "search.html?q=gfx1250"):
        page.goto(address)
        if "search" in address:
            expect(page.locator(".results > li")).to_have_count(2)
        if "reference" in address:
            page.get_by_role("button", name="I 1").click()
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        serious = [
            (address, violation["id"], violation["nodes"][0]["html"], violation["nodes"][0]["failureSummary"])
            for violation in Axe().run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert serious == []
