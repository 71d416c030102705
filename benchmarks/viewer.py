"""`view` of many debates, twice, and then the list's filters in Chromium."""

import shutil

from benchmarks.figures import ratio, row
from tests.support.command import COMMAND

# Each step's time runs from the input to the frame after it was painted.
_FILTERING = """async () => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const search = document.querySelector("[name=q]");
  const type = (text) => () => {
    search.value = text;
    search.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const toggle = () => document.querySelector("[name=waiting]").click();
  const steps = [];
  for (const act of [type("r"), type("cache-1"), type("nothing-at-all"), type(""), toggle, toggle]) {
    await painted();
    const started = performance.now();
    act();
    await painted();
    steps.push([performance.now() - started, document.querySelectorAll("#debates li:not([hidden])").length]);
  }
  return steps;
}"""
_UNNOTICED_MS = 100


def viewer(bench, count=1000):
    root = bench.recorded("viewed", count)
    bench.run(root, "--offline")
    first, second = (bench.time([COMMAND, "view", "--no-open"], root) for _ in range(2))
    ratio(f"Second `view` of {count:,} / the first", second.seconds, first.seconds, 0.2)
    work, target = f"Slowest filtering of {count:,} in the list", f"{_UNNOTICED_MS} ms"
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        row(work, "not measured: no Chromium on PATH", target, False)
        return
    times, shown = zip(*_filter(chromium, root / ".debatespec" / "viewer" / "index.html"), strict=True)
    if (min(shown), max(shown)) != (0, count):
        raise SystemExit(f"The list did not filter: it showed {shown} rows.")
    row(work, f"{max(times):.0f} ms", target, max(times) <= _UNNOTICED_MS)


def _filter(chromium, index):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-component-update"]
        page = driver.chromium.launch(executable_path=chromium, args=flags).new_page()
        page.goto(index.as_uri())
        return page.evaluate(_FILTERING)
