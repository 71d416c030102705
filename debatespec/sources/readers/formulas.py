"""Office's equations, written on one line."""

from xml.etree.ElementTree import Element

from debatespec.sources.readers.markdown import grouped

_SCRIPTED = ("sSub", "sSup", "sSubSup")


def formula(element: Element) -> str:
    def part(tag: str) -> str:
        found = element.find(tag)
        return "" if found is None else formula(found).strip()

    def setting(name: str, default: str) -> str:
        found = element.find(f"{element.tag}Pr/{name}")
        return default if found is None else found.get("val", default)

    def scripts(below: str = "sub", above: str = "sup") -> str:
        return "".join(
            sign + grouped(text) for sign, tag in (("_", below), ("^", above)) if (text := part(tag))
        )

    match element.tag:
        case "t":
            return (element.text or "").replace(
                "\u2061", " "
            )  # the unseen sign between a function and its argument
        case "del" | "moveFrom":
            return ""
        case "f":
            return f"({_operand(part('num'))}/{_operand(part('den'))})"
        case tag if tag in _SCRIPTED:
            return (base if (base := part("e")).isalpha() else _operand(base)) + scripts()
        case "sPre":
            return scripts() + part("e")
        case "rad":
            return f"root({degree}, {part('e')})" if (degree := part("deg")) else f"sqrt({part('e')})"
        case "d":
            inside = setting("sepChr", "|").join(map(formula, element.findall("e")))
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "nary":
            return f"{setting('chr', '∫')}{scripts()} {part('e')}"
        case "func":
            return f"{part('fName')} {_operand(part('e'))}"
        case "limLow" | "limUpp":
            return part("e") + ("_" if element.tag == "limLow" else "^") + grouped(part("lim"))
        case "acc":
            return part("e") + setting("chr", "\u0302")
        case "bar":
            return f"bar({part('e')})"
        case "m":
            return (
                f"[{'; '.join(', '.join(map(formula, row.findall('e'))) for row in element.findall('mr'))}]"
            )
        case "eqArr":
            return "; ".join(map(formula, element.findall("e")))
    return "".join(map(formula, element))


def _operand(text: str) -> str:
    is_bracketed = text.startswith("(") and text.endswith(")") and "(" not in text[1:]
    return text if is_bracketed or text.replace(".", "").isdigit() else grouped(text)
