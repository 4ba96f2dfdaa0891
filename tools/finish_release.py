"""The last step of `make release`: give every page today's form and links, and photograph one.

The experiments are not run again. Their page is made from its stored report.json and pictures.
"""

import json
import shutil
from pathlib import Path

import typer
from playwright.sync_api import sync_playwright

from ictheory.report import COMPANIONS, rewrite_report
from ictheory.reproduce._report import republish


def bind(folder: Path) -> None:
    """Pages link to the reports around them, so each is written again once all are there."""
    republish(folder / "experiments")
    for part in (*filter(Path.is_dir, (folder / name for name in COMPANIONS)), folder):
        rewrite_report(part, json.loads((part / "report.json").read_bytes()))


def main(folder: Path, picture: Path) -> None:
    """Finish the release in FOLDER, and save its first screen as PICTURE."""
    if (chromium := shutil.which("chromium") or shutil.which("google-chrome")) is None:
        raise SystemExit("The picture needs Chromium. Install it, so that it is on the PATH.")
    bind(folder)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1040, "height": 860}, device_scale_factor=1.5)
        page.goto((folder / "index.html").resolve().as_uri())
        page.screenshot(path=picture)


if __name__ == "__main__":
    typer.run(main)
