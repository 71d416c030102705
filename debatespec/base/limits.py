"""Limits on input, all well above real use. docs/spec.md, context.md and documents.md state them."""

MB = 1_000_000

SPEC_BYTES = 1 * MB  # also a settings file or a file of personas
NESTING = 20
EXPANDED_VALUES = 20_000  # once aliases are followed
EXPANDED_CHARACTERS = 2 * MB
ASSERTION_CHARACTERS = 1_000
INPUTS = 40
FORMULA_CHARACTERS = 1_000
FORMULA_OPERATIONS = 200  # with those of the formulas that it names
FORMULA_DIGITS = 24  # before the decimal point, of any number on the way
MATRIX_CASES = 256
REPEAT = 100

CONTEXT_FILES = 50_000
CONTEXT_CHARACTERS = 8 * MB  # of the files that are read whole, together
SEARCHED_CHARACTERS = 200 * MB
ATTACHED_FILES = 500  # that `ask` copies
TEXT_FILE_BYTES = 8 * MB
DOCUMENT_BYTES = 100 * MB
MARKUP_BYTES = 30 * MB  # HTML, e-mail, a notebook or RTF, which may hold pictures
DOCUMENT_EXPANDED_BYTES = 30 * MB  # the XML of a DOCX, PPTX or XLSX
DOCUMENT_ELEMENTS = 1_000_000
DOCUMENT_PAGES = 2_000  # also slides and sheets
WORKBOOK_AREA = 4_000_000
PDF_PAGE_CHARACTERS = 100_000
# A second process reads within this processor time, and more for each page, byte and character read.
READING_SECONDS = 5
READING_SECONDS_A_PAGE = 0.2  # of a PDF, where it has to be rendered
READING_BYTES_A_SECOND = 200_000
READING_CHARACTERS_A_SECOND = 5_000
READING_MEMORY_BYTES = 1_000 * MB

PROBLEMS_SHOWN = 50


def megabytes(size: int) -> str:
    return f"{size // MB} MB"
