"""Secrets in text, and files that hold nothing else. All text passes here on its way to a model or a file.

Only shapes that prose never has are masked. Rules on entropy or on words such as "password" would also
mask ordinary text.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

MASK = re.compile(r"\[secret: [^\]\n]{1,40}\]")

_DATA = r"(?:ya?ml|json|toml|ini|cfg|conf|env|properties|txt|csv|xml)"
_SECRETS_FILE = re.compile(
    rf"""
    \.envrc | \.?env(?:[._-](?:local|dev|development|test|testing|stage|staging|prod|production|live))+
    | \.env(?:[._-].*)? | .*\.env | \.dev\.vars | \.flaskenv | \.secrets?
    | (?:.*[._-])?(?:secrets?|credentials|creds|passwords|api[_-]?keys|access_?keys)(?:\.\w+)?\.{_DATA}
    | secrets | credentials | client_secrets?.*\.json | token\.(?:json|pickle)
    | .*service[_-]?account.*\.json | .*firebase-adminsdk.*\.json | local\.settings\.json
    | kubeconfig(?:[._-](?!(?:.*\.)?(?:md|go|py|sh|ts|js|rs)$).*)? | .*\.kubeconfig | .*\.tfvars(?:\.json)?
    | .*\.tfstate(?:\.[\w.]+)? | id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)? | [._]netrc
    | \.vault[_-](?:token|pass\w*)
    | \.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|my\.cnf|terraformrc)
    | .*\.(?:key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|ovpn)
    """,
    re.VERBOSE,
)
_IN_SECRETS_FOLDER = (".kube/config", ".docker/config.json")
_COPY = re.compile(r"(?:\.(?:bak|old|orig|backup|save)|~)$")
_SAMPLE = re.compile(r"(?:^|[._-])(?:example|sample|template|dist)(?:$|\.)")

# Each token's kind, and then the prefixes with which it starts and the pattern of its rest.
_TOKENS = (
    ("Anthropic key", ("sk-ant-",), r"[\w-]{20,}"),
    ("OpenRouter key", ("sk-or-",), r"[\w-]{20,}"),
    ("API key", ("sk-",), r"(?:proj|svcacct|admin|None)-[\w-]{20,}|[A-Za-z0-9]{20,}"),
    ("API key", ("pplx-", "xai-", "gsk_", "hf_", "r8_", "lin_api_", "ntn_", "sbp_"), r"[A-Za-z0-9]{30,}"),
    ("Google key", ("AIza", "GOCSPX-", "ya29."), r"[\w-]{24,}(?:\.[\w-]{10,})*"),
    ("GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"), r"\w{20,}"),
    ("GitLab token", ("glpat-", "glptt-", "glrt-", "gldt-"), r"[\w-]{20,}(?:\.\w+)*"),
    ("Slack token", ("xoxb-", "xoxp-", "xoxa-", "xoxr-", "xoxs-", "xoxe-", "xapp-"), r"\d[\w-]{10,}"),
    ("Slack webhook", ("hooks.slack.com/",), r"(?:services|workflows|triggers)/[\w/]{30,}"),
    ("AWS key", ("AKIA", "ASIA"), r"[A-Z0-9]{16}\b"),
    ("Stripe key", ("sk_live_", "rk_live_", "sk_test_", "rk_test_", "whsec_"), r"[A-Za-z0-9]{16,}"),
    ("SendGrid key", ("SG.",), r"[\w-]{16,}\.[\w-]{16,}"),
    ("registry token", ("npm_", "dckr_pat_", "rubygems_"), r"[A-Za-z0-9]{27,}[\w-]*"),
    ("registry token", ("pypi-Ag",), r"[\w-]{30,}"),
    (
        "access token",
        ("dop_v1_", "shpat_", "shpss_", "hvs.", "glsa_", "sntrys_", "dapi"),
        r"[A-Za-z0-9]{30,}[\w-]*",
    ),
    ("private key", ("AGE-SECRET-KEY-",), r"[A-Z0-9]{30,}"),
    ("signed token", ("eyJ",), r"[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}"),
)
# Only the prefixes are looked for, which keeps a search of megabytes quick.
_PREFIXED = [
    (kind, prefix, f"{re.escape(prefix)}(?:{rest})") for kind, starts, rest in _TOKENS for prefix in starts
]
_LONGEST_TOKEN = 4_000
_WRAP = re.compile(r"(?<=[\w-])\n(?=[\w-]*?(?:[a-z][A-Z\d]|\d[A-Za-z]))(?=[\w-]{2,}(?![\w=:(-]))", re.ASCII)
# A documented placeholder has few different characters, or says what it is.
_PLACEHOLDER = re.compile(r"(.)\1{7}|example|your[_-]|placeholder|redacted", re.IGNORECASE)
# After its name: eight or more characters with a letter and a digit, and no code, rule or name of a method.
_NAMED_PASSWORD = r"""(?ix)
    pass(?:word|wd|phrase) (?:\ (?:for|to|of|on)(?:\ [\w.@/-]{1,30}){1,4}?)? \\?["'*`]{0,2}
    (?: \ ?(?:=>|[:=])\*{0,2} | \ (?:is|was)(?:\ (?:now|still))?:? ) [\ \t]{0,4} \\?["'`“‘]?
    (?! \d+[-+] | (?:sha|md|aes|rsa|utf|argon|pbkdf|base|oauth|fido|iso|soc)-?\d )
    (?! (?-i: [\w.]{0,99}[_.]pass | pass\w{0,99}\d\b ) )
    (?=[^\s"'`]{0,99}?\d) (?=[^\s"'`]{0,99}?[a-z])
    ( [^\s"'`”’\\,;<>(){}\[\]]{7,99} [^\s"'`”’\\,;<>(){}\[\].] )
    (?= [.,;)}]? (?: \s | $ | \\?["'`”’<] | \\n ) )
"""
# These have no prefix of their own, so what stands before them tells. The secret is the first group.
_IN_PLACE = (
    ("password", "://", r"://[^\s/:@\"'<>]{0,200}:([^\s/\"'<>]{1,200})@[\w\[$%{-]"),
    *(("password", sign, _NAMED_PASSWORD) for sign in ("assw", "ASSW", "assphrase", "ASSPHRASE")),
    ("AWS key", "secret_access_key", r"secret_access_key\W{1,6}([A-Za-z0-9/+]{40})\b"),
    ("AWS key", "SECRET_ACCESS_KEY", r"SECRET_ACCESS_KEY\W{1,6}([A-Za-z0-9/+]{40})\b"),
    ("Azure key", "Key=", r"Key=([A-Za-z0-9/+]{43,86}==?)"),
    ("private key", "Private-Lines:", r"Private-Lines: \d+\s+((?:[A-Za-z0-9+/=]{20,}\s*?\n)+)"),
    # The header alone is no key: code that handles keys mentions it.
    (
        "private key",
        "PRIVATE KEY",
        r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[\s\S]){0,200}?"
        r"([A-Za-z0-9+/]{40}(?:(?:(?!-----)[\s\S]){0,16000}?(?=\s*-----END )"
        r"|[A-Za-z0-9+/=]*(?:\s+[A-Za-z0-9+/=]{20,})*))",
    ),
)
_NO_PASSWORD = re.compile(
    r"[$%{\[].*|[*.…x]+|(?:my|your)?[_-]?pass(?:word|wd)?|pwd|secret|token|key", re.IGNORECASE
)
_KEY_VARIABLE = re.compile(r"\w*(?:API_?KEY|_TOKEN|_SECRET|SECRET_ACCESS_KEY)", re.IGNORECASE)


class Secret(NamedTuple):
    start: int
    end: int
    kind: str


def is_secrets_file(path: str) -> bool:
    """Whether a POSIX path has a name that people give to files of secrets. A sample of one does not."""
    name = _COPY.sub("", path.rpartition("/")[2].lower())
    return path.endswith(_IN_SECRETS_FOLDER) or bool(
        _SECRETS_FILE.fullmatch(name) and not _SAMPLE.search(name)
    )


def keys_of_this_run(variables: Iterable[str | None] = ()) -> tuple[str, ...]:
    """The keys in the environment: in the named `variables`, and in those whose names say so."""
    named = set(variables)
    values = {
        os.environ[name].strip() for name in os.environ if name in named or _KEY_VARIABLE.fullmatch(name)
    }
    return tuple(sorted(filter(could_be_no_word, values)))


def could_be_no_word(value: str) -> bool:
    """False for a placeholder such as "ollama" or "not-needed", which a text may hold by chance."""
    is_words = re.fullmatch(r"[A-Za-z][a-z]*(?:[ _-][A-Za-z][a-z]*)*", value) and len(value) < 20
    return len(value) >= 8 and not is_words and not value.isdigit()


def secrets_in(text: str, keys: Sequence[str] = ()) -> list[Secret]:
    """In order, and with none that overlap."""
    secrets: list[Secret] = []
    for secret in sorted(_candidates(text, keys), key=lambda each: (each.start, -each.end)):
        if secrets and secret.start < secrets[-1].end:
            secrets[-1] = secrets[-1]._replace(end=max(secret.end, secrets[-1].end))
        else:
            secrets.append(secret)
    return secrets


def masked(text: str, keys: Sequence[str] = ()) -> str:
    """Each secret becomes `[secret: its kind]`, so a review can still report it. Lines keep their numbers."""
    pieces, done = [], 0
    for start, end, kind in secrets_in(text, keys):
        pieces += [text[done:start], f"[secret: {kind}]", "\n" * text.count("\n", start, end)]
        done = end
    return "".join([*pieces, text[done:]]) if pieces else text


def _candidates(text: str, keys: Sequence[str]) -> Iterator[Secret]:
    for kind, prefix, pattern in _PREFIXED:
        for found in re.finditer(re.escape(prefix), text) if prefix in text else ():
            if _starts_a_word(text, found.start()) and (end := _end_of_token(text, found, pattern)):
                yield Secret(found.start(), end, kind)
    for kind, sign, pattern in _IN_PLACE:
        for found in re.finditer(pattern, text) if sign in text else ():
            if not (kind == "password" and _NO_PASSWORD.fullmatch(found[1])):
                yield Secret(*found.span(1), kind)
    for key in keys:
        for found in re.finditer(re.escape(key), text) if key in text else ():
            yield Secret(*found.span(), "key")


def _end_of_token(text: str, prefix: re.Match[str], pattern: str) -> int | None:
    """A PDF or a mail wraps a long token, so it goes on where the next line starts with random letters."""
    pieces = _WRAP.split(text[prefix.start() : prefix.start() + _LONGEST_TOKEN])
    token = re.match(pattern, "".join(pieces), re.ASCII)
    if token is None or not _is_random(token[0][len(prefix[0]) :]):
        return None
    wraps = sum(end < token.end() for end in accumulate(map(len, pieces)))
    return prefix.start() + token.end() + wraps


def _starts_a_word(text: str, place: int) -> bool:
    """ "task-…" holds no key. An escape such as `\\n` or `%20` ends a word too."""
    before = text[max(place - 3, 0) : place]
    return not re.search(r"[A-Za-z0-9]\Z", before) or bool(re.search(r"(?:\\[nrt]|%[0-9A-F]{2})\Z", before))


def _is_random(rest: str) -> bool:
    is_words = re.fullmatch(r"(?:[a-z]{1,12}[_-])+[a-z]{0,12}", rest)
    return not is_words and not _PLACEHOLDER.search(rest)
