"""YAML that reads well in a pull request and gives back exactly what was put in.

PyYAML's writer refolds a whole text that holds one tab or emoji, so that editing a line of it changes every
line. This one keeps a text's lines, and is several times faster.
"""

import json
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import yaml
from yaml.representer import SafeRepresenter
from yaml.resolver import Resolver

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader

_TEXT = "tag:yaml.org,2002:str"
_MAPPING = "tag:yaml.org,2002:map"
_LONGEST_PLAIN_KEY = 100
_LONGEST_QUOTED_LINE = 200
# YAML refuses these, or takes them for line ends, unless they are escaped.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(r": | #|[\t\n]|[: ]\Z")
_KEYWORDS = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


class Lines(str):
    """A text whose trailing spaces an editor may strip with no harm, so they need no quoting."""

    __slots__ = ()


class Repeated(str):
    """A text that is written once, and is an alias wherever it comes again."""

    __slots__ = ()


def dump(data: dict[str, Any]) -> str:
    """Plain data. A tuple of texts gets the tag by which vcrpy reads a body that is in parts."""
    writer = _YamlWriter()
    writer.mapping(data, "", "")
    return "".join(writer.pieces)


def load(text: str) -> Any:
    return yaml.load(text, Loader=_Loader)


def load_with_parts(text: str) -> Any:
    """As `load`, and a tagged tuple may hold aliases. They stay references to one string."""
    return yaml.load(text, Loader=_PartsLoader)


class _YamlWriter:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._anchors: dict[str, str] = {}

    def mapping(self, data: dict[str, Any], indent: str, lead: str) -> None:
        """`lead` starts the first line, in place of the indent."""
        for key, value in data.items():
            name = _key(key)
            is_long = len(name) > _LONGEST_PLAIN_KEY
            self.pieces.append(f"{lead}? {name}\n{indent}:" if is_long else f"{lead}{name}:")
            self._value(value, indent, indent)
            lead = indent

    def _value(self, value: Any, indent: str, dash_indent: str) -> None:
        inner, write = f"{indent}  ", self.pieces.append
        if isinstance(value, str):
            write(f" {self._text(value, inner)}")
        elif isinstance(value, dict) and value:
            self.mapping(value, inner, f"\n{inner}")
        elif isinstance(value, list | tuple) and value:
            write(" !!python/tuple\n" if isinstance(value, tuple) else "\n")
            for item in value:
                if isinstance(item, dict) and item:
                    self.mapping(item, f"{dash_indent}  ", f"{dash_indent}- ")
                else:
                    write(f"{dash_indent}-")
                    self._value(item, dash_indent, f"{dash_indent}  ")
        elif isinstance(value, float):
            write(f" {SafeRepresenter().represent_float(value).value}\n")
        else:
            write(f" {value if type(value) is int else json.dumps(value)}\n")

    def _text(self, text: str, indent: str) -> str:
        if not isinstance(text, Repeated):
            return _scalar(text, indent)
        if text in self._anchors:
            return f"*{self._anchors[text]}\n"
        self._anchors[text] = f"text-{len(self._anchors) + 1}"
        return f"&{self._anchors[text]} {_scalar(text, indent)}"


@lru_cache(maxsize=256)
def _key(text: str) -> str:
    return text if _is_plain(text) else _quoted(text)


def _scalar(text: str, indent: str) -> str:
    if _is_plain(text) and not isinstance(text, Repeated):
        return f"{text}\n"
    if _suits_a_block(text):
        ending = "+" if text.endswith("\n\n") else "" if text.endswith("\n") else "-"
        lines = (f"{indent}{line}" if line else "" for line in text.removesuffix("\n").split("\n"))
        return "\n".join([f"|{'2' if text[0].isspace() else ''}{ending}", *lines, ""])
    quoted = _quoted(text)
    if len(quoted) > _LONGEST_QUOTED_LINE:
        # Each line end, whether the text's own or one in JSON that it holds, also ends a line of the file.
        quoted = quoted.replace("\\n ", "\\n\\ ").replace("\\n", f"\\n\\\n{indent}")
    return f"{quoted}\n"


def _is_plain(text: str) -> bool:
    return (
        text[:1].isalpha()
        and text[:6].lower() not in _KEYWORDS
        and not (_NOT_PLAIN.search(text) or _UNPRINTABLE.search(text))
    )


def _suits_a_block(text: str) -> bool:
    if "\n" not in text or text.isspace() or isinstance(text, Repeated) or _UNPRINTABLE.search(text):
        return False
    return isinstance(text, Lines) or not (" \n" in text or "\t\n" in text or text.endswith((" ", "\t")))


def _quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


class _Loader(SafeLoader):
    # Keys and short values repeat, and finding a scalar's type is a tenth of reading.
    resolve = staticmethod(lru_cache(maxsize=1024)(Resolver().resolve))

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # A few aliases can stand for gigabytes.
        if node in self.constructed_objects:
            raise yaml.MarkedYAMLError(problem="it uses an alias", problem_mark=node.start_mark)
        if node.tag == _TEXT and isinstance(node.value, str):  # nearly every node, so it takes a short cut
            self.constructed_objects[node] = node.value
            return node.value
        if node.tag == _MAPPING and isinstance(node, yaml.MappingNode) and _has_text_keys(node):
            fields = self.constructed_objects[node] = {}
            for key, value in node.value:
                fields[self.construct_object(key)] = self.construct_object(value)
            return fields
        return super().construct_object(node, deep)


def _has_text_keys(node: yaml.MappingNode) -> bool:
    return all(key.tag == _TEXT and isinstance(key.value, str) for key, _ in node.value)


class _PartsLoader(_Loader):
    pass


def _construct_parts(_loader: _PartsLoader, node: yaml.Node) -> tuple[str, ...]:
    if not isinstance(node, yaml.SequenceNode) or any(type(part.value) is not str for part in node.value):
        raise yaml.MarkedYAMLError(problem="a body has a part that is no text", problem_mark=node.start_mark)
    return tuple(part.value for part in node.value)


_PartsLoader.add_constructor("tag:yaml.org,2002:python/tuple", _construct_parts)
