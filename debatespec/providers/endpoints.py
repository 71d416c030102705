"""Where a provider listens and how it is signed in to, from the environment and the settings."""

import base64
import os
import re
import shutil
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from debatespec.base.errors import SetupError
from debatespec.base.text import listing
from debatespec.providers.makers import MAKERS, Maker
from debatespec.spec.model_ref import Wire
from debatespec.spec.project.settings import HEADER_NAME, ProviderSettings, Settings

_VERTEX_ROOT = re.compile(r"(.*/projects/[^/]+/locations/[^/]+)(/publishers/[^/]+(/models)?)?")
_VARIABLE_IN_HEADER = re.compile(r"\$\{(\w+)\}")
_SECRET_HEADER = re.compile(r"auth|key|token|secret|password|cookie|signature")
_GENERATED_VALUE = re.compile(r"(?=.*\d)[\w.+/=~-]{16,}")


@dataclass(frozen=True)
class Provider:
    name: str
    maker: Maker
    base_url: str = field(repr=False)  # may hold a password
    url_origin: str  # the variable or setting that changes the base URL
    key: str = field(repr=False)
    key_origin: str  # where the key came from, or where it belongs
    key_command: tuple[str, ...]
    key_header: str
    headers: dict[str, str] = field(repr=False)  # the user's own; they beat ours
    concurrency: int
    timeout: float
    max_retries: int | None  # None leaves it to the kind of failure
    context_window: int | None

    @property
    def address(self) -> str:
        return address_of(self.base_url)

    @property
    def is_vertex(self) -> bool:
        return _is_vertex(self.base_url)

    def urls(self, path: str) -> tuple[str, str]:
        """The URL to call, and the one to record, which has no query. Neither has a login."""
        base = urlsplit(self.base_url)
        path, _, query = path.partition("?")
        # People write base URLs with and without the version, or with the whole endpoint.
        version = path[: max(path.find("/", 1), 0)] if path.startswith("/v") else ""
        root = base.path.rstrip("/").removesuffix(path).removesuffix(version)
        if path.startswith("/publishers/") and (vertex := _VERTEX_ROOT.fullmatch(root)):
            root = vertex[1]
        public = f"{base.scheme}://{self.address}{root}{path}"
        query = "&".join(filter(None, [base.query, query]))
        return f"{public}?{query}" if query else public, public

    def signed_headers(self, key: str) -> dict[str, str]:
        signed = {self.key_header: f"Bearer {key}" if self.key_header == "authorization" else key}
        login = {"authorization": f"Basic {encoded}"} if (encoded := self._encoded_login()) else {}
        return (signed if key else {}) | login | self.headers

    def secrets(self) -> list[str]:
        """What must leave any text. A header such as `x-team: billing` may be a word of the debate, too."""
        base = urlsplit(self.base_url)
        in_query = [value for name, value in parse_qsl(base.query) if "version" not in name.lower()]
        in_headers = [
            credential
            for name, value in self.headers.items()
            for credential in value.split()[-1:]
            if _SECRET_HEADER.search(name) or _GENERATED_VALUE.fullmatch(credential)
        ]
        password = unquote(base.password or base.username or "")
        return [self.key, password, self._encoded_login(), *in_query, *in_headers]

    def _encoded_login(self) -> str:
        base = urlsplit(self.base_url)
        login = unquote(f"{base.username or ''}:{base.password or ''}")
        return base64.b64encode(login.encode()).decode() if login != ":" else ""


def wire_of(provider: str, settings: Settings) -> Wire | None:
    if (own := settings.providers.get(provider)) and own.wire:
        return own.wire
    return provider if provider in MAKERS else None


def maker_of(provider: str, settings: Settings) -> Maker | None:
    wire = wire_of(provider, settings)
    return MAKERS[wire] if wire else None


def resolve(name: str, settings: Settings) -> Provider:
    """An HTTP provider that is fit to call. The environment beats the settings, which beat the defaults."""
    wire = wire_of(name, settings)
    if wire is None:
        names = listing(dict.fromkeys([*MAKERS, *settings.providers, "cli"]), "or")
        raise SetupError(
            f"There is no provider named {name!r}. Use {names}, "
            f"or give providers.{name} a `wire` and a `base_url` in the settings."
        )
    own, maker = settings.providers.get(name) or ProviderSettings(), MAKERS[wire]
    base_url, url_origin = base_url_of(name, wire, own)
    _check_url(name, base_url, url_origin)
    key, key_origin = _key(name, wire, own)
    return Provider(
        name=name,
        maker=maker,
        base_url=base_url,
        url_origin=url_origin,
        key=key,
        key_origin=key_origin,
        key_command=_key_command(name, own),
        key_header=own.key_header or ("authorization" if _is_vertex(base_url) else maker.key_header),
        headers=_headers(name, wire, own),
        concurrency=own.concurrency or maker.concurrency,
        timeout=own.timeout or maker.timeout,
        max_retries=own.retries,
        context_window=own.context_window,
    )


def base_url_of(name: str, wire: Wire, own: ProviderSettings) -> tuple[str, str]:
    """The URL, and the variable or setting that it came from."""
    maker = MAKERS[wire]
    url, origin = variable(maker.url_variable), maker.url_variable
    if own.base_url and (not url or _stands_alone(name, wire, own)):
        url, origin = own.base_url.strip(), f"providers.{name}.base_url"
    url = url or maker.base_url
    return (_ollama_url(url) if wire == "ollama" else url).rstrip("/"), origin


def address_of(url: str) -> str:
    try:
        return urlsplit(url).netloc.rpartition("@")[2]
    except ValueError:
        return ""


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def fits_a_header(value: str) -> bool:
    return value.isascii() and value.isprintable()


def _is_vertex(base_url: str) -> bool:
    return bool(_VERTEX_ROOT.fullmatch(urlsplit(base_url).path))


def _stands_alone(name: str, wire: Wire, own: ProviderSettings) -> bool:
    """A named provider with its own server takes nothing from the maker's variables, least of all the key."""
    return name != wire and bool(own.base_url)


def _ollama_url(host: str) -> str:
    """Reads OLLAMA_HOST as Ollama does: `host`, `:port`, `0.0.0.0`, `::1`, `https://host/path` and so on."""
    scheme, _, rest = host.strip("\"' ").rpartition("://")
    authority, slash, path = rest.partition("/")
    login, at, address = authority.rpartition("@")
    if address.count(":") > 1 and not address.startswith("["):
        address = f"[{address}]"
    name, port = re.sub(r":[^:\]]*$", "", address), address.rpartition("]")[2].partition(":")[2]
    # These mean "listen everywhere" to the server, and cannot be dialled on every system.
    name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "[::]": "[::1]"}.get(name, name)
    port = port or ("" if scheme else "11434")
    url = f"{scheme or 'http'}://{login}{at}{name}{':' if port else ''}{port}{slash}{path}"
    return url.rstrip("/").removesuffix("/v1")


def _check_url(name: str, url: str, origin: str) -> None:
    if not url:
        raise SetupError(
            f"The provider {name} has no base URL. Set {origin}, or providers.{name}.base_url in the "
            "settings, to an address such as http://127.0.0.1:8080/v1."
        )
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in url or not url.isprintable():
        raise SetupError(
            f"{origin} is not a usable URL. Write it as http://HOST:PORT/PATH or https://HOST/PATH."
        )


def _key(name: str, wire: Wire, own: ProviderSettings) -> tuple[str, str]:
    if own.key_command:
        return "", f"providers.{name}.key_command"
    if not own.key_env and _stands_alone(name, wire, own):
        return "", f"the variable that providers.{name}.key_env names"
    maker = MAKERS[wire]
    names = (own.key_env,) if own.key_env else maker.key_variables
    usual = next((each for each in names if each.startswith(wire.upper())), names[0])
    origin = next(filter(variable, names), usual)
    key = variable(origin)
    if not key and (own.key_env or maker.hosted):
        raise SetupError(f"The provider {name} needs a key. Set {origin} in the environment.")
    return _checked(key, origin), origin


def _key_command(name: str, own: ProviderSettings) -> tuple[str, ...]:
    if not own.key_command:
        return ()
    program, *arguments = own.key_command
    found = shutil.which(os.path.expanduser(program))  # noqa: PTH111 (Path would drop a leading "./")
    if found is None:
        raise SetupError(
            f"providers.{name}.key_command needs the program {program!r}, "
            "which is not installed or not on PATH."
        )
    return (found, *arguments)


def _headers(name: str, wire: Wire, own: ProviderSettings) -> dict[str, str]:
    def filled(reference: re.Match[str]) -> str:
        if not (value := variable(reference[1])):
            raise SetupError(f"providers.{name}.headers needs {reference[1]}. Set it in the environment.")
        return _checked(value, reference[1])

    headers = {header: _VARIABLE_IN_HEADER.sub(filled, value) for header, value in own.headers.items()}
    if _stands_alone(name, wire, own):
        return headers
    maker = MAKERS[wire]
    for header, origin in maker.header_variables:
        if value := variable(origin):
            headers[header] = _checked(value, origin)
    for line in filter(str.strip, variable(maker.headers_variable).splitlines()):
        header, colon, value = map(str.strip, line.partition(":"))
        if not colon or not re.fullmatch(HEADER_NAME, header):
            raise SetupError(f"Each line of {maker.headers_variable} must be a header, as in `name: value`.")
        headers[header.lower()] = _checked(value, maker.headers_variable)
    return headers


def _checked(value: str, origin: str) -> str:
    if not fits_a_header(value):
        raise SetupError(
            f"{origin} holds a line break or a character outside ASCII, which cannot go in an HTTP header. "
            "Copy it again."
        )
    return value
