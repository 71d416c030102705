"""Which addresses a document may link to."""

import re
from urllib.parse import quote

_WEB_ADDRESS = re.compile(
    r"(?P<scheme>https?://)(?P<host>[\w-]+(?:\.[\w-]+)*\.?|\[[0-9a-f:]+\])(?P<port>:[0-9]{1,5})?(?P<rest>[/?#].*)?",
    re.IGNORECASE,
)
_MAIL_ADDRESS = re.compile(r"mailto:[^\s@]+@\S+", re.IGNORECASE)
_STRAY_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")
_LONGEST = 2000  # Office refuses a document with a longer one
_HIGHEST_PORT = 65_535


def safe_url(address: str) -> str | None:
    """The address, encoded, if it is a valid http, https or mailto one. Office calls any other damage."""
    address = address.strip()
    if len(address) > _LONGEST:
        return None
    if _MAIL_ADDRESS.fullmatch(address):
        url = _encoded(address)
    elif (parts := _WEB_ADDRESS.fullmatch(address)) and int((parts["port"] or ":0")[1:]) <= _HIGHEST_PORT:
        try:
            host = parts["host"].encode("idna").decode()
        except UnicodeError:
            return None
        url = f"{parts['scheme']}{host}{parts['port'] or ''}{_encoded(parts['rest'] or '')}"
    else:
        return None
    return url if len(url) <= _LONGEST else None


def _encoded(text: str) -> str:
    parts = _STRAY_PERCENT.sub("%25", text).split("#", 1)
    return "#".join(quote(part, safe="%/:?@!$&'()*+,;=~", errors="ignore") for part in parts)
