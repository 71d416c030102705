"""The manual's worked example of an export format, run as it is written."""

import re
import shutil

from tests.support.command import REPOSITORY
from tests.support.suite import edit

IMPORTS = """\
from debatespec.render.document.tree import plain_text
from debatespec.render.formats.job import ExportJob
"""


def test_a_spec_can_export_it(team, tmp_path_factory):
    page = (REPOSITORY / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = page.partition("## Adding a format")[2].split("```")[1].removeprefix("python")
    writer, row = re.split(r"# result/export_formats.py.*\n", example)
    copy = tmp_path_factory.mktemp("source")
    for folder in ("debatespec", "templates"):
        shutil.copytree(REPOSITORY / folder, copy / folder)
    (copy / "debatespec/render/formats/plain.py").write_text(IMPORTS + writer, encoding="utf-8")
    table = copy / "debatespec/result/export_formats.py"
    edit(table, "FormatName = Literal[", 'FormatName = Literal["txt", ')
    edit(table, '    "md": ExportFormat', f'{row}    "md": ExportFormat')

    team.spec(rounds=1, exports=["txt"])
    ran = team.installed("run", env={"PYTHONPATH": str(copy)})
    assert ran.code == 0, ran.output
    assert "Recommended: Redis" in team.read("exports/cache/cache.txt")
