"""The words and figures of Office's charts and SmartArt diagrams."""

import contextlib
import re
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from debatespec.sources.readers import markdown
from debatespec.sources.readers.number_formats import written
from debatespec.sources.readers.office import Package, is_on, setting

FIGURES = ("chart", "relIds")
_DAY_ZERO = datetime(1899, 12, 30)
_DATE_FORMAT = re.compile(r'(?:\[[^\]]*\]|"[^"]*")*[dmy]', re.IGNORECASE)


def figure(package: Package, element: Element, links: dict[str, str]) -> str:
    if element.tag == "relIds":
        lines = map(_words, package.xml(links[element.attrib["r:dm"]]).iter("p"))
        return "\n".join(f"- {line}" for line in lines if line)
    chart = package.xml(links[element.attrib["r:id"]])
    axes = (each for each in chart.iterfind("chart/plotArea/*[title]") if not is_on(setting(each, "delete")))
    titles = [_words(each) for owner in [*chart.findall("chart"), *axes] for each in owner.findall("title")]
    # A series that is filtered out of the chart is kept deeper, in an extension.
    series = chart.findall("chart/plotArea/*/ser")[: markdown.MOST_COLUMNS]
    labels = {index: label for each in series for index, label in _points(each, "cat", "xVal").items()}
    columns = [_points(each, "val", "yVal") for each in series]
    indexes = sorted({index for column in [labels, *columns] for index in column})
    rows = [[labels.get(index, ""), *(column.get(index, "") for column in columns)] for index in indexes]
    header = ["", *(each.findtext("tx//v", "") for each in series)]
    return "\n\n".join(filter(None, [*titles, markdown.table([header, *rows])]))


def _words(element: Element) -> str:
    return "".join(each.text or "" for each in element.iter() if each.tag in ("t", "v")).strip()


def _points(series: Element, *tags: str) -> dict[int, str]:
    points: dict[int, str] = {}
    for values in (each for each in series if each.tag in tags):
        code = values.findtext(".//formatCode")
        inner, *outer = values.findall(".//lvl") or [values]
        for point in inner.iter("pt"):
            points[int(point.get("idx", 0))] = _shown(point.findtext("v", ""), point.get("formatCode", code))
        for level in outer[:3]:  # a group's label, such as a year, stands at its first point only
            starts, label = {int(each.get("idx", 0)): each.findtext("v", "") for each in level}, ""
            for index in sorted(points):
                label = starts.get(index, label)
                points[index] = f"{label} {points[index]}".strip()
    return points


def _shown(value: str, code: str | None) -> str:
    with contextlib.suppress(ValueError, ArithmeticError):
        if code and _DATE_FORMAT.match(code):
            return written(_DAY_ZERO + timedelta(days=float(value)), code)
        if code:
            return written(float(value), code)
    return value
