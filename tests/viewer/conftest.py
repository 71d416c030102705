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

    # The first has the same engine without the browser's own windows, and takes far less time.
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    if not (chromium := next(filter(None, found), None)):
        pytest.skip("needs Chromium on PATH")
    playwright.expect.set_options(timeout=20_000)
    with playwright.sync_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
        yield driver.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="module")
def tab(browser):
    """Shared by a module's tests, since a new one starts processes."""
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        context.add_init_script(CLOCK)
        yield context.new_page()


@pytest.fixture
def page(tab, request):
    from tests.support.viewer import BLANK, DESKTOP

    errors = []

    def note(error):
        errors.append(error)

    tab.set_viewport_size(getattr(request, "param", DESKTOP))
    tab.on("pageerror", note)
    yield tab
    tab.remove_listener("pageerror", note)
    tab.goto(BLANK)
    tab.evaluate("localStorage.clear()")
    tab.emulate_media(color_scheme="light")
    assert errors == []
