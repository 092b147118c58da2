"""A spreadsheet's number as its format shows it: 2.5 under `"$"#,##0.00` is $2.50.

The codes are those of ECMA-376, part 1, 18.8.31. Months and days have their English names.
"""

import operator
import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# Files give these by number. 14 and 22 follow the reader's country, so they are as in ISO 8601.
BUILT_IN = {
    **dict(enumerate(["General", "0", "0.00", "#,##0", "#,##0.00"])),
    **dict.fromkeys((5, 6, 42), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00;($#,##0.00)"),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??"], 9)),
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict(enumerate(["d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM"], 15)),
    **dict(enumerate(["h:mm", "h:mm:ss", "yyyy-mm-dd h:mm"], 20)),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    **dict(enumerate(["mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@"], 45)),
}
_TOKEN = re.compile(
    r'"[^"]*+"|[\\_*].|\[[^\]]*+\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|(?<=/)[1-9]\d*|.', re.I
)
_OF_TIME = re.compile(r"[ymdhs]+|\[[hms]+\]|am/pm|a/p", re.I)
_STAMP = re.compile(r"yyyy\\?-mm\\?-dd\\? hh?:mm:ss", re.I)  # Exporters give it to plain dates too.
_CONDITION = re.compile(r"\[([<>=]+) ?(-?[\d.]+)\]")
_TESTS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_SPARE = {"0": "0", "#": "", "?": " "}  # the places for digits, and what each shows without one
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown_number(value: float, code: str, from_1904: bool = False) -> str:
    if value.is_integer() and _STAMP.fullmatch(code):
        code = BUILT_IN[14]
    tokens, is_signed = _section_for(value, _sections(code))
    if any(map(_OF_TIME.fullmatch, tokens)):
        if not 0 <= value < 2_900_000:
            return _general(value)
        return _date(value, tokens, from_1904)
    size = Decimal(f"{abs(value):.15g}").scaleb(2 * tokens.count("%"))
    write = _fraction if "/" in tokens and _places(tokens[: tokens.index("/")]) else _scientific
    text = "".join(map(_literal, write(size, [*tokens]))).strip()
    return "-" * (is_signed and value < 0 and bool(re.search("[1-9]", text))) + text


def shown_text(text: str, code: str) -> str:
    tokens = _sections(code)[-1]
    return "".join(text if t == "@" else _literal(t) for t in tokens) if "@" in tokens else text


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255] or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The part of a code for this number, and whether it leaves the minus sign to us."""
    sections = [tokens for tokens in sections if "@" not in tokens] or [["General"]]
    usual = [(">" if len(sections) > 2 else ">=", "0"), ("<", "0")]
    for at, tokens in enumerate(sections[:-1][:2]):
        stated = next(filter(None, map(_CONDITION.match, tokens)), None)
        test, bound = (stated[1], stated[2]) if stated else usual[at]
        if _TESTS[test](value, float(bound)):
            return tokens, (test, bound) != usual[1]
    is_conditional = any(map(_CONDITION.match, sections[0]))
    return sections[-1], len(sections) == 1 or is_conditional


def _literal(token: str) -> str:
    """What stands for itself. `[$€-407]` is a currency; other brackets hold colours and such."""
    if token.startswith("["):
        return token[2:-1].split("-")[0] if token.startswith("[$") else ""
    if token.startswith(("_", "*")):  # room for a character, and padding
        return ""
    return token[1:] if token.startswith("\\") else token.strip('"')


def _general(value: float) -> str:
    """Ten digits, as in a wide column; but long whole numbers stay whole."""
    if 1e-4 <= abs(value) < 1 or (abs(value) < 1 and value == round(value, 9)):
        return f"{value:.9f}".rstrip("0").rstrip(".")
    return f"{value:.{10 if abs(value) < 1e9 else 15}G}"


def _rounded(size: Decimal, places: int) -> str:
    return f"{_ROUNDING.quantize(size, Decimal(1).scaleb(-places)):f}"


def _places(tokens: list[str]) -> list[int]:
    return [at for at, token in enumerate(tokens) if token in _SPARE]


def _whole(digits: str, tokens: list[str]) -> list[str]:
    """The tokens with these digits in their places, from the right; the first takes the rest."""
    places, digits = _places(tokens), digits.lstrip("0")
    if not places:
        return [*tokens, digits]
    if "," in tokens[places[0] : places[-1]]:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits.zfill(tokens.count("0")))
        return [*tokens[: places[0]], digits, *tokens[places[-1] + 1 :]]
    for at in reversed(places):
        taken = len(digits) if at == places[0] else 1
        tokens[at], digits = digits[-taken:] or _SPARE[tokens[at]], digits[:-taken]
    return tokens


def _fixed(size: Decimal, tokens: list[str]) -> list[str]:
    if not (places := _places(tokens)):
        return [_general(float(size)) if t.lower() == "general" else t for t in tokens]
    while tokens[places[-1] + 1 :][:1] == [","]:  # Each comma at the end stands for a thousand.
        del tokens[places[-1] + 1]
        size /= 1000
    point = tokens.index(".") if "." in tokens else len(tokens)
    after = tokens[point:]
    whole, _, decimals = _rounded(size, len(_places(after))).partition(".")
    digits = iter(decimals.rstrip("0"))
    after = [next(digits, _SPARE[token]) if token in _SPARE else token for token in after]
    return _whole(whole, tokens[:point]) + after


def _scientific(size: Decimal, tokens: list[str]) -> list[str]:
    """With a power of ten, if the code asks for one."""
    at = next((at for at, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if at is None:
        return _fixed(size, tokens)
    before, _, after = "".join(t for t in tokens[:at] if t in (".", *_SPARE)).partition(".")
    step = len(before) or 1
    power = size.adjusted() // step * step
    if Decimal(_rounded(size.scaleb(-power), len(after))) >= 10**step:
        power += step
    sign = tokens[at][0] + ("-" if power < 0 else tokens[at][1].strip("-"))
    exponent = _whole(str(abs(power)), tokens[at + 1 :])
    return [*_fixed(size.scaleb(-power), tokens[:at]), sign, *exponent]


def _fraction(size: Decimal, tokens: list[str]) -> list[str]:
    """`# ?/?` has a whole part, `?/?` has none, and `# ?/8` counts in eighths."""
    start = bar = tokens.index("/")
    while start and tokens[start - 1] in _SPARE:
        start -= 1
    end = bar + 1
    while end < len(tokens) and (tokens[end] in _SPARE or tokens[end].isdecimal()):
        end += 1
    if (below := "".join(tokens[bar + 1 : end])).isdecimal() and int(below):
        parts, of = int(_rounded(size * int(below), 0)), int(below)
    else:
        parts, of = Fraction(size).limit_denominator(10 ** len(below) - 1 or 1).as_integer_ratio()
    whole, parts = divmod(parts, of) if _places(tokens[:start]) else (0, parts)
    fraction = f"{parts}/{of}" if parts else "" if whole else "0"
    return [*_whole(str(whole), tokens[:start]), fraction, *tokens[end:]]


def _date(days: float, tokens: list[str], from_1904: bool) -> str:
    # Day 60 is 29 February 1900, which only spreadsheets have.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (days < 60))
    decimals = tokens.count("0")
    seconds = round(days * 86400, min(decimals, 3))
    time = start + timedelta(seconds=seconds)
    codes = [token.lower() for token in tokens if _OF_TIME.fullmatch(token)]
    hour = (time.hour - 1) % 12 + 1 if {"am/pm", "a/p"} & {*codes} else time.hour
    numbers = {"y": time.year % 100, "m": time.month, "d": time.day, "h": hour, "s": time.second}
    names = {"yyy": "%Y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    texts = []
    for before, code, after in zip(["", *codes], codes, [*codes[1:], ""], strict=False):
        if code in names:
            texts.append(time.strftime(names[code]))
        elif code == "mmmmm":
            texts.append(f"{time:%b}"[0])
        elif "/" in code:
            texts.append(code.upper().split("/")[time.hour >= 12])
        elif code[0] == "[":  # time gone by, which does not wrap round
            texts.append(str(int(seconds // _SECONDS[code[1]])).zfill(len(code) - 2))
        else:
            is_minutes = code[0] == "m" and ("h" in before or "s" in after)
            texts.append(str(time.minute if is_minutes else numbers[code[0]]).zfill(len(code[:2])))
    fields, digits = iter(texts), iter(f"{time:%f}")
    return "".join(
        next(fields) if _OF_TIME.fullmatch(t) else next(digits, t) if t == "0" else _literal(t)
        for t in tokens
    )
