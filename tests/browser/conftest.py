"""Chromium, offline, and the reports that it opens."""

import json
import shutil
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from ictheory.harness.options import Options
from ictheory.report import COMPANIONS, Report, exhibits, rewrite_report, write_report

from ..report import sample_report as sample

RELEASE = Path(__file__).parents[2] / "reports" / "release"
LAPTOP = {"width": 1280, "height": 720}


@pytest.fixture(scope="package")
def browser():
    if (chromium := shutil.which("chromium") or shutil.which("google-chrome")) is None:
        pytest.skip("The browser tests were skipped: install Chromium, so that it is on the PATH.")
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)  # A busy machine must not fail a test.
        # Drawing on an emulated GPU would take most of the tests' time.
        flags = ["--disable-gpu", "--disable-software-rasterizer"]
        yield (launched := playwright.chromium.launch(executable_path=chromium, args=flags))
        launched.close()


@pytest.fixture(scope="package")
def tabs(browser):
    """A tab with scripts and one without. Tests share them, since a new one is slow to open."""
    return cache(lambda scripts: browser.new_page(offline=True, java_script_enabled=scripts))


@pytest.fixture
def visit(tabs):
    """Open a file. The test fails if a page's script raises, or if it asks for another file."""
    problems = []

    def on_request(asked):
        if not asked.is_navigation_request() and not asked.url.startswith("data:"):
            problems.append(asked.url)

    def open_page(file, size=LAPTOP, scripts=True):
        page = tabs(scripts)
        for event, handler in (
            ("request", on_request),
            ("pageerror", lambda e: problems.append(e)),
        ):
            page.on(event, handler)
            cleanup.callback(page.remove_listener, event, handler)
        page.set_viewport_size(size)
        page.emulate_media(media="null", color_scheme="light")
        page.goto(file.as_uri())
        return page

    with ExitStack() as cleanup:
        yield open_page
    assert problems == []


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    """The sample paper with each companion, written twice so that each page knows the others."""
    folder, run = tmp_path_factory.mktemp("site"), Options().record()
    table = exhibits.table("Caught", ["Fault", "Claim", "Check", "Ratio"], [["a", "eq-7", "b", 1]])
    figure = sample.finding("fig-1", "Figure 1", "reproduced", main=True, consequence="It falls.")
    reports = {folder: sample.paper()} | {
        folder / name: Report(name, label, "", run, [figure] * (name == "experiments"), [table])
        for name, label in COMPANIONS.items()
    }
    for place, report in [*reports.items()] * 2:
        write_report(report, place)
    return folder


@pytest.fixture(scope="package")
def release(browser, tmp_path_factory):
    """The released paper in today's templates, and its record.

    To load quickly it keeps only the evidence that the errata or the first screen show.
    """
    record = json.loads((RELEASE / "report.json").read_bytes())
    for claim in record["claims"]:
        if claim["verdict"] in ("verified", "cited") or claim.get("same_slip_as"):
            claim |= {"checks": [], "proved": False, "partly_proved": False}
        for check in claim["checks"]:
            check["exhibits"] = [shown for shown in check["exhibits"] if shown["kind"] != "plot"]
            found = check.get("theorems", [])
            shown = (theorem for theorem in found if theorem["whole"] or claim["partly_proved"])
            check["theorems"] = [theorem | {"steps": [], "symbols": []} for theorem in shown]
    rewrite_report(folder := tmp_path_factory.mktemp("release"), record)
    return folder, record
