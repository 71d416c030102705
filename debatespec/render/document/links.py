"""Which addresses a document may link to."""

import re
from urllib.parse import quote

_ALLOWED = re.compile(r"https?://[^\s/?#]|mailto:\S", re.IGNORECASE)
_LONGEST = 2000  # Office refuses a document with a longer one


def safe_url(address: str) -> str | None:
    """The address, percent-encoded, if it is http, https or mailto."""
    if not _ALLOWED.match(address.strip()):
        return None
    url = quote(address.strip(), safe="%/:?#@!$&'()*+,;=~", errors="ignore")
    return url if len(url) <= _LONGEST else None
