"""The report as PDF/A, printed from the HTML page by WeasyPrint."""

import contextlib
import importlib
import io
import logging
import os
import re
import threading
import warnings
from collections.abc import Iterator
from types import ModuleType

from debatespec.base.errors import SetupError
from debatespec.base.text import fold
from debatespec.render.formats.fonts import warn_of_fonts
from debatespec.render.formats.job import ExportJob
from debatespec.render.formats.page import page_html

_INSTALL = (
    "A PDF needs Pango, which pip cannot install. On Debian or Ubuntu: "
    "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. On macOS: brew install pango. "
    "On Windows, install Pango with MSYS2 and set WEASYPRINT_DLL_DIRECTORIES."
)

# Of Latin, Greek and Cyrillic. The scripts that use no spaces have places to break a line already.
_WORD_CHARACTER = "[!-;=-\u02ff\u0370-\u052f]"
_TAG_OR_LONG_WORD = re.compile(f"<[^>]*>|({_WORD_CHARACTER}{{80,}})|{_WORD_CHARACTER}+")
_WORD_PART = re.compile(r"(?:&#?\w+;|.){1,16}")

# Printing borrows the environment, a logger and stdout, and the process has only one of each.
_printing = threading.RLock()


def load_weasyprint() -> ModuleType:
    # Without Pango the import prints a banner, which would corrupt --json.
    with _printing, contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return importlib.import_module("weasyprint")
        except OSError:
            raise SetupError(_INSTALL) from None
        except ImportError as error:
            raise SetupError(
                f"A PDF needs WeasyPrint ({error}): pip install weasyprint. {_INSTALL}"
            ) from None


def write_pdf(job: ExportJob) -> bytes:
    weasyprint = load_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
    page = weasyprint.HTML(string=_with_long_words_parted(page_html(job)), url_fetcher=fetcher)
    options = {"pdf_variant": "pdf/a-3b", "custom_metadata": True}
    with _printing, _source_date(job), _missing_characters() as missing:
        document = page.render(**options)
        data: bytes = document.write_pdf(**options)
    warn_of_fonts(job, missing, {fold(font.family) for font in document.fonts.values()})
    return data


def _with_long_words_parted(page: str) -> str:
    """To break a word, WeasyPrint lays out all the rest of it again for each line."""

    def parted(word: re.Match[str]) -> str:
        return "\u200b".join(_WORD_PART.findall(word[1])) if word[1] else word[0]

    head, body_tag, body = page.partition("<body>")
    return head + body_tag + _TAG_OR_LONG_WORD.sub(parted, body)


@contextlib.contextmanager
def _source_date(job: ExportJob) -> Iterator[None]:
    """fontTools stamps each embedded font with the clock unless this variable is set."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = str(max(int(job.properties.time.timestamp()), 0))
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before


@contextlib.contextmanager
def _missing_characters() -> Iterator[set[str]]:
    """Collects what WeasyPrint logs about glyphs, and keeps the rest of its log off the terminal."""
    missing: set[str] = set()

    def note(record: logging.LogRecord) -> bool:
        if ".notdef" in (message := record.getMessage()):
            missing.update(chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-Fa-f]{4,6})", message))
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(note)
    try:
        yield missing
    finally:
        logger.removeFilter(note)
