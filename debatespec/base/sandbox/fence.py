"""The `fence` filter, which sets text from files and models apart from a prompt's instructions.

{{ file.text | fence("document", path=file.path) }}
{% filter fence("position", of=position.label) %} ... {% endfilter %}
"""

import re

from debatespec.base.text import one_line

# Spaces, and characters that take no room: a model reads a tag through either.
_GAP = r"[\s\u00ad\u200b-\u200f\u2060-\u2064\ufeff]*+"
_ATTRIBUTE_ESCAPES = str.maketrans({'"': "&quot;", "<": "&lt;", ">": "&gt;"})


def fence(text: object, tag: str, /, **attributes: object) -> str:
    """The text between `<tag>` and `</tag>`. A backslash breaks any such tag that the text itself holds."""
    inside = str(text)
    if "<" in inside or "＜" in inside:  # few texts have one, and the pattern is slow
        name = _GAP.join(map(re.escape, tag))
        closing = rf"[/／]{_GAP}{name}(?![\w-])"
        opening = rf"{name}(?![\w-]){_GAP}(?:[>＞]|[\w-]+=)"  # but not the code `i < document.length`
        inside = re.sub(rf"([<＜])(?={_GAP}(?:{closing}|{opening}))", r"\1\\", inside, flags=re.IGNORECASE)
    labels = "".join(
        f' {key}="{one_line(str(value)).translate(_ATTRIBUTE_ESCAPES)}"' for key, value in attributes.items()
    )
    return "\n".join((f"<{tag}{labels}>", inside.strip("\n"), f"</{tag}>\n"))
