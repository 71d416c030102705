import shutil

import pytest

# The viewer asks only for today's date. A test moves it with `localStorage.today`.
CLOCK = """{
  const Real = Date, today = () => (location.protocol === "file:" && localStorage.today) || "2027-01-01";
  Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [`${today()}T12:00:00Z`])); }
  };
}"""


@pytest.fixture(scope="module")
def browser():
    from tests.support.viewer import playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium on PATH")
    playwright.expect.set_options(timeout=20_000)
    with playwright.sync_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield driver.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="module")
def context(browser):
    """Shared, since a new one starts several processes. Each test has its own tab, history and storage."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.add_init_script(CLOCK)
        yield context


@pytest.fixture
def page(context, request):
    from tests.support.viewer import DESKTOP

    with context.new_page() as page:
        errors = []
        page.set_viewport_size(getattr(request, "param", DESKTOP))
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        if page.url.startswith("file:"):
            page.evaluate("localStorage.clear()")
    assert errors == []
