"""Write MathML on one line, so that it stays true: 2⁵ must not become 25."""

import re

from selectolax.lexbor import LexborNode

_RAISED = str.maketrans("0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def linear(node: LexborNode) -> str:
    parts = [linear(child) for child in node.iter()]
    match node.tag, parts:
        case "mo", _ if node.text() in "=+×÷≈≥≤<>" and node.text():
            return f" {node.text()} "
        case _, []:
            return re.sub("[\u2061-\u2064]", "", node.text())
        case "mfrac", [top, bottom]:
            return f"({_grouped(top)} ÷ {_grouped(bottom)})"
        case "msup", [base, power]:
            return base + _script(power, _RAISED, "^")
        case "msub", [base, index]:
            return base + _script(index, _LOWERED, "_")
        case "msubsup", [base, index, power]:
            return base + _script(index, _LOWERED, "_") + _script(power, _RAISED, "^")
        case "msqrt", _:
            return f"√({''.join(parts)})"
    return ("; " if node.tag == "mtable" else "").join(parts)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+", text) else f"({text})"


def _script(text: str, small: dict[int, int], mark: str) -> str:
    return text.translate(small) if all(ord(character) in small for character in text) else mark + _grouped(text)
