import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.server import Server

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="package")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        assert not os.environ.get("CI"), "CI must have Chromium on PATH"
        pytest.skip("browser tests need Chromium or Chrome on PATH, and none was found")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def site(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def open_tab(chromium, site):
    """Opens a phone-sized tab. A script error or a breach of the CSP fails the test."""
    contexts, complaints = [], []

    def complain(message):
        if message.type == "error" and "status of 404" not in message.text:
            complaints.append(message.text)

    def open_tab(width=375, **options):
        size = {"width": width, "height": 667}
        contexts.append(chromium.new_context(base_url=site.url, viewport=size, **options))
        tab = contexts[-1].new_page()
        tab.on("console", complain)
        tab.on("pageerror", complaints.append)
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture(params=[True, False], ids=["script", "no script"])
def tab(request, open_tab):
    return open_tab(java_script_enabled=request.param)
