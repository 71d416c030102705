"""A cell's value as its number format shows it. openpyxl gives the format, but does not apply it."""

import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|AM/PM|A/P|E[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d*\.?\d+)\]")
_COLOUR = re.compile(r"\[(black|white|red|green|blue|cyan|magenta|yellow|color ?\d+)\]", re.IGNORECASE)
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)
# Arithmetic in binary leaves noise in the last of a number's 15 digits, and far behind the point of a zero.
_TRUE_DIGITS, _MOST_HIDDEN_PLACES = 12, 9


def written(value: object, code: str) -> str:
    """As it is shown, and then unrounded where that differs, as in `99.9% (exactly 99.86%)`."""
    text = shown(value, code)
    if isinstance(value, bool) or not isinstance(value, int | float) or value == 0:
        return text
    exact = " ".join(_number(value, _sections(code), is_exact=True).split())
    return text if exact == text else f"{text} (exactly {exact})"


def shown(value: object, code: str) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return " ".join(_number(value, _sections(code)).split())
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        clock = f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in code.lower() else "")
        return f"-{clock}" if value.days < 0 else clock
    if isinstance(value, date | time):
        return _moment(value, _sections(code)[0])
    text = str(value).upper() if isinstance(value, bool) else str(value)
    if (tokens := _text_section(_sections(code))) is None:
        return text
    return "".join(text if each.lower() in ("general", "@") else _literal(each) for each in tokens).strip()


def colour_name(value: object, code: str) -> str:
    """Such as `red`, where the format sets a colour in place of the font's."""
    sections = _sections(code)
    tokens = (
        _section_for(value, sections[:3])[0] if isinstance(value, int | float) else _text_section(sections)
    )
    return next(
        (found[1].lower().replace(" ", "") for found in map(_COLOUR.fullmatch, tokens or ()) if found), ""
    )


def _text_section(sections: list[list[str]]) -> list[str] | None:
    return sections[3] if len(sections) > 3 else sections[-1] if "@" in sections[-1] else None


@lru_cache(maxsize=512)
def _sections(code: str) -> list[list[str]]:
    """The tokens for positive numbers, for negative ones, for zero and for text, as far as it has them."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255] or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, then its locale
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)


def _number(value: float, sections: list[list[str]], *, is_exact: bool = False) -> str:
    tokens, is_signed = _section_for(value, sections[:3])
    sign, size = "-" if value < 0 and is_signed else "", Decimal(f"{abs(value):.15g}")
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        general = f"{size.normalize():f}" if not size or 1e-9 < size < 1e21 else str(size)
        text = "".join(general if each.lower() in ("general", "@") else _literal(each) for each in tokens)
        return sign + text if text.strip() else ""
    first, last = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while "/" in tokens[first : last + 1] and "".join(tokens[last : last + 1]) in set("/123456789"):
        last += 1  # a fraction's fixed denominator
    while tokens[last : last + 1] == [","]:  # each comma after the digits divides by a thousand
        size, tokens = size / 1000, tokens[:last] + tokens[last + 1 :]
    size, pattern = size * 100 ** tokens.count("%"), tokens[first:last]
    digits = _digits(size, _unrounded(size, pattern) if is_exact else pattern)
    sign = sign if digits.strip("0.,") else ""
    return sign + "".join(map(_literal, tokens[:first])) + digits + "".join(map(_literal, tokens[last:]))


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """Its tokens, and whether they leave the minus sign to us."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=True):
            if condition is None or _COMPARISONS[condition[1]](value, float(condition[2])):
                return tokens, not {"-", "(", "\\-", "\\("} & set(tokens)
        return ["General"], True
    if value < 0 and len(sections) > 1:
        # A format may show a loss by its colour alone, which text does not have.
        is_coloured_only = not re.search("[-−(▼▲△]|[CD]R", "".join(map(_literal, sections[1])).upper())
        return sections[1], is_coloured_only and bool(sections[1])
    return sections[2 if value == 0 and len(sections) > 2 else 0], True


def _unrounded(size: Decimal, pattern: list[str]) -> list[str]:
    """The pattern with as many more decimals as the value truly has."""
    if "/" in pattern or {"E+", "E-"} & {each.upper() for each in pattern}:
        parts = _digits(size, pattern).split()
        try:
            error = abs(sum(map(Fraction, parts)) - Fraction(size))
        except ValueError:
            return pattern
        is_noise = error * 10**_TRUE_DIGITS <= size
        return pattern if is_noise else ["0", ".", *"#" * (_TRUE_DIGITS - 1 - size.adjusted())]
    places = sum(each in _DIGITS for each in pattern[pattern.index(".") :]) if "." in pattern else 0
    more = min(_TRUE_DIGITS - 1 - size.adjusted() - places, _MOST_HIDDEN_PLACES)
    return [*pattern, *([] if "." in pattern else ["."]), *"#" * more]


def _digits(size: Decimal, tokens: list[str]) -> str:
    if "/" in tokens:
        return _fraction(size, "".join(map(_literal, tokens)))
    if exponent := next((index for index, each in enumerate(tokens) if each.upper() in ("E+", "E-")), 0):
        return f"{float(size):.{len(''.join(tokens[:exponent]).partition('.')[2])}E}"
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], [each for each in tokens[point:] if each in _DIGITS]
    rounded = size.quantize(Decimal(10) ** -len(after), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    if "," in before and whole:
        whole = f"{int(whole):,}"
    elif any(each not in (*_DIGITS, ",") for each in before):
        whole = _filled(whole, before)
    return f"{whole or 0}.{decimals}" if decimals else whole


def _filled(digits: str, tokens: list[str]) -> str:
    """Digits set into a pattern such as a telephone number's, from the right."""
    text = ""
    for token in reversed(tokens):
        if token in _DIGITS:
            digits, text = digits[:-1], digits[-1:] + text
        else:
            text = _literal(token) + text
    return digits + text


def _fraction(size: Decimal, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    whole = int(size) if " " in above else 0
    rest = Fraction(size - whole)
    if below.isdigit() and int(below):
        top, bottom = round(rest * int(below)), int(below)
    else:
        top, bottom = rest.limit_denominator(10 ** max(len(below), 1) - 1).as_integer_ratio()
    return f"{whole or ''} {top}/{bottom}".strip() if top % bottom else str(whole + top // bottom)


def _moment(value: date | time, tokens: list[str]) -> str:
    """Day and month in figures come out in ISO order, since 01/02 is read two ways."""
    codes = [token.lower() for token in tokens]
    has_seconds = any(code in ("s", "ss") for code in codes)
    has_clock = has_seconds or any(code in ("h", "hh") for code in codes)
    clock = value.strftime("%H:%M:%S" if has_seconds else "%H:%M") if has_clock else ""
    if isinstance(value, time):
        return clock or value.strftime("%H:%M:%S")
    day = (value.date() if isinstance(value, datetime) else value).isoformat()
    if has_clock:
        return f"{day} {clock}" if any(code[0] in "dy" for code in codes) else clock
    if {"m", "mm"} & set(codes) and {"d", "dd"} & set(codes):
        return day
    names = {"yy": "%Y", "yyyy": "%Y", "mm": "%m", "mmm": "%b", "mmmm": "%B", "mmmmm": "%b", "dd": "%d"}
    parts = {code: value.strftime(name) for code, name in (names | {"ddd": "%a", "dddd": "%A"}).items()}
    parts |= {"m": str(value.month), "d": str(value.day), "y": str(value.year)}
    return "".join(
        parts.get(code, _literal(token)) for code, token in zip(codes, tokens, strict=True)
    ).strip()
