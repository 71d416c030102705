import shutil
import sys
import zipfile

import pytest

from debatespec.decisions import stored as stored_debates
from debatespec.recording.billing import analytics
from tests.support import results, stories
from tests.support.command import debatespec, debatespec_here, on_terminal
from tests.support.stored import asked, project


def view(root, *flags):
    return debatespec_here("view", "--render", "0", *flags, cwd=root)


def test_it_writes_only_into_the_folder_that_git_ignores(tmp_path):
    before = set(project(tmp_path, results.one_point()).rglob("*"))
    assert view(tmp_path).stdout == ".debatespec/viewer/index.html\n"
    assert {path.relative_to(tmp_path).parts[0] for path in set(tmp_path.rglob("*")) - before} == {
        ".debatespec"
    }
    assert (tmp_path / ".debatespec" / ".gitignore").read_text("utf-8") == "*\n"


def test_a_file_is_offered_only_while_it_is_current(tmp_path):
    project(tmp_path, results.panel(topic="The old question"))
    assert debatespec_here("export", "-f", "docx", cwd=tmp_path).returncode == 0
    view(tmp_path, "-o", "site")
    (offered,) = tmp_path.glob("site/debates/*/cache.docx")
    with zipfile.ZipFile(offered) as package:
        assert b"The old question" in package.read("word/document.xml")
    results.store(results.panel(topic="The new question"), tmp_path)
    view(tmp_path, "-o", "site")
    assert not offered.exists()
    assert 'href="cache.docx"' not in offered.with_name("index.html").read_text("utf-8")


def test_an_export_that_fails_says_why_on_its_button(tmp_path):
    exports = [results.r.Export(format=name, reference="gone.potx") for name in ("pptx", "docx", "pdf")]
    done = view(project(tmp_path, results.panel(exports=exports)), "cache")
    assert done.returncode == 0
    assert "gone.potx" in done.stderr
    assert "gone.potx is not a file" in (tmp_path / done.stdout.strip()).read_text("utf-8")


def test_only_a_debate_with_a_table_offers_a_workbook(tmp_path):
    assert debatespec_here("export", "-f", "xlsx", cwd=project(tmp_path, stories.job_queue())).returncode == 0
    view(project(tmp_path, results.one_point()), "-o", "site")
    pages = {page.parent.name[:-9]: page.read_text("utf-8") for page in tmp_path.glob("site/*/*/index.html")}
    assert 'href="job-queue.xlsx"' in pages["job-queue"] and "XLSX" not in pages["cache"]


def test_a_damaged_debate_is_named_and_a_deleted_one_goes(tmp_path):
    view(project(tmp_path, results.one_point(), results.duel(), results.review()), "-o", "site")
    shutil.rmtree(tmp_path / "exports" / "cache")
    (tmp_path / "exports" / "cache-review" / "state.json").write_text("{", encoding="utf-8")
    assert view(tmp_path, "-o", "site").returncode == 0
    assert [path.name[:-9] for path in tmp_path.glob("site/debates/*")] == ["shared-cache"]
    assert "exports/cache-review/state.json" in (tmp_path / "site" / "index.html").read_text("utf-8")


def test_it_will_not_build_over_other_files(tmp_path):
    folder = asked(project(tmp_path) / "debates", "001-mine")
    done = view(tmp_path, "-o", ".")
    assert (done.returncode, folder.is_dir()) == (4, True)
    assert "not a viewer" in done.stderr
    view(tmp_path, "-o", "site")
    later = asked(tmp_path / "site" / "debates", "001-later")
    assert (view(tmp_path, "-o", "site").returncode, later.is_dir()) == (0, True)


def test_a_copy_to_share_holds_nothing_from_other_projects(tmp_path):
    def mentions(site="site"):
        return [path.name for path in tmp_path.glob(f"{site}/**/*.*") if b"Private" in path.read_bytes()]

    asked(stored_debates.sessions_folder() / "other", "001-plans", topic="Private plans")
    analytics.log_run("001-plans", "Private plans", 1, 10, 0.1)
    view(project(tmp_path, results.one_point()), "--no-open")
    assert {"index.html", "spending.html"} <= set(mentions(".debatespec/viewer"))
    view(tmp_path, "--no-open", "--project-only")
    view(tmp_path, "-o", "site")
    assert mentions(".debatespec/viewer") == mentions() == []
    latest = view(tmp_path, "latest", "-o", "site")
    assert (latest.stdout.startswith("site/debates/cache-"), mentions()) == (True, [])
    spending = (tmp_path / "site" / "spending.html").read_text("utf-8")
    assert ("leaves out spending" in spending, "No run has bought" in spending) == (True, False)
    assert "spending.html" not in (tmp_path / "site" / "index.html").read_text("utf-8")


def test_a_copy_to_share_refuses_another_projects_debate(tmp_path):
    folder = asked(stored_debates.sessions_folder() / "other", "001-plans", topic="Private plans")
    for reference in ("latest", "1", "001-plans", folder):
        assert view(project(tmp_path), reference, "-o", "site", "--project-only").returncode == 4
    assert not (tmp_path / "site").exists()


def test_a_projects_own_tab_has_the_documented_variables(tmp_path):
    template = project(tmp_path, stories.signed()) / "templates/viewer/tabs/state.html.j2"
    template.parent.mkdir(parents=True)
    template.write_text(
        "Ours: {{ (decisions[0].choice | chosen(decisions, 'main')).words }}", encoding="utf-8"
    )
    assert view(tmp_path, "-o", "site").returncode == 0
    assert any(b"Ours: Postgres queue" in page.read_bytes() for page in tmp_path.glob("site/**/index.html"))


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in browser is a shell script")
def test_it_opens_a_browser_only_on_a_terminal(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n', encoding="utf-8")
    browser.chmod(0o755)
    env = {"BROWSER": str(browser)}
    debatespec("view", cwd=project(tmp_path), env=env)
    on_terminal("view", "--no-open", cwd=tmp_path, env=env)
    assert not opened.exists()
    on_terminal("view", cwd=tmp_path, env=env)
    assert opened.read_text("utf-8").split() == [(tmp_path / ".debatespec/viewer/index.html").as_uri()]
