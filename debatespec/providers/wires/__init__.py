"""A file for each wire format, whose `FORMAT` builds a request and reads a reply. None does I/O itself."""

from importlib import import_module

from debatespec.providers.makers import Maker
from debatespec.providers.wires.common import WireFormat


def format_of(maker: Maker) -> WireFormat:
    found: WireFormat = import_module(f"{__name__}.{maker.module}").FORMAT
    return found
