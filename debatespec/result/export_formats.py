"""The table of export formats. Everything that depends on an export's format reads it here.

A new format is its name in `FormatName`, a row in `FORMATS`, and the template or writer that the row names.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

FormatName = Literal["pptx", "docx", "pdf", "html", "xlsx", "adr", "md"]


@dataclass(frozen=True)
class ExportFormat:
    """Functions are named as `module:function`, so that a format's libraries load only when it is written."""

    suffix: str  # that an export's `path` must end in
    file_name: str  # in the debate's folder, where the export has no `path`
    template: str = ""  # a Markdown format's. Such a file is checked in, and `run --check` compares it
    writer: str = ""  # any other format's: a function from an ExportJob to the file's bytes
    effort: int = 1  # the writer's time, with the HTML page's as 1
    libraries: tuple[str, ...] = ()  # whose upgrade can change the bytes
    setup_check: str = ""  # raises, before a debate is paid for, if the writer could not run here
    reference_suffixes: tuple[str, ...] = ()  # of the company documents that it can take its look from
    reference_opener: str = ""
    reference_check: str = ""  # in place of an opener: takes an ExportJob, and raises if it cannot use it
    is_edited_in_place: bool = False  # people add to it, so it is guarded even in the debate's folder


FORMATS: Mapping[FormatName, ExportFormat] = {
    "pptx": ExportFormat(
        ".pptx",
        "{name}.pptx",
        writer="debatespec.render.formats.deck:write_deck",
        effort=3,
        libraries=("pptx",),
        reference_suffixes=(".pptx", ".potx"),
        reference_check="debatespec.render.formats.deck.package:open_deck",
    ),
    "docx": ExportFormat(
        ".docx",
        "{name}.docx",
        writer="debatespec.render.formats.word:write_docx",
        effort=2,
        libraries=("docx",),
        reference_suffixes=(".docx", ".dotx"),
        reference_opener="docx:Document",
    ),
    "pdf": ExportFormat(
        ".pdf",
        "{name}.pdf",
        writer="debatespec.render.formats.pdf:write_pdf",
        effort=8,
        libraries=("weasyprint",),
        setup_check="debatespec.render.formats.pdf:load_weasyprint",
    ),
    "html": ExportFormat(".html", "{name}.html", writer="debatespec.render.formats.page:write_html"),
    "xlsx": ExportFormat(
        ".xlsx",
        "{name}.xlsx",
        writer="debatespec.render.formats.workbook:write_workbook",
        libraries=("xlsxwriter",),
    ),
    "adr": ExportFormat(".md", "{name}.adr.md", template="adr.md.j2", is_edited_in_place=True),
    "md": ExportFormat(".md", "synthesis.md", template="synthesis.md.j2"),
}


def formats_with_reference() -> dict[FormatName, tuple[str, ...]]:
    return {name: row.reference_suffixes for name, row in FORMATS.items() if row.reference_suffixes}
