"""YAML that reads well in a pull request and gives back exactly what was put in."""

import re
from typing import TYPE_CHECKING, Any

import yaml

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeDumper, SafeLoader
else:
    from yaml import CSafeDumper as SafeDumper
    from yaml import CSafeLoader as SafeLoader

_WIDTH = 110
_TEXT = "tag:yaml.org,2002:str"
# YAML takes these for line ends, and keeps them only as escapes.
_NEEDS_ESCAPING = re.compile("[\x85\u2028\u2029\ufeff]")


class _Dumper(SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Loader(SafeLoader):
    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        # We write no aliases, and a few of them can stand for gigabytes.
        if node in self.constructed_objects:
            raise yaml.MarkedYAMLError(problem="it uses an alias", problem_mark=node.start_mark)
        if node.tag == _TEXT and isinstance(node.value, str):  # nearly every node, so it takes a short cut
            self.constructed_objects[node] = node.value
            return node.value
        return super().construct_object(node, deep)


def _represent_text(_dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = '"' if _NEEDS_ESCAPING.search(text) else "|" if "\n" in text else None
    return yaml.ScalarNode(_TEXT, text, style=style)


_Dumper.add_representer(str, _represent_text)


def dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


def load(text: str) -> Any:
    return yaml.load(text, Loader=_Loader)
