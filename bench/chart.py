"""An SVG chart of how many times faster than stock the series is."""

import math
from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

_LABELS, _DECADE, _ROW, _TOP = 250, 130, 24, 44


def draw(title: str, speedups: Mapping[str, Sequence[float]]) -> str:
    """One row per group and one dot per case, on a logarithmic scale."""
    exponents = [math.log10(x) for values in speedups.values() for x in values]
    low, high = min(*exponents, 0) - 0.2, max(*exponents, 1) + 0.2
    width, bottom = _LABELS + (high - low) * _DECADE, _TOP + len(speedups) * _ROW

    def place(value: float) -> str:
        return f"{_LABELS + (math.log10(value) - low) * _DECADE:.0f}"

    parts = [f'<text x="10" y="22" font-weight="bold">{escape(title)}</text>']
    for exponent in range(math.ceil(low), math.floor(high) + 1):
        x, stroke = place(10**exponent), "#ddd" if exponent else "#555"
        parts.append(f'<path d="M{x} {_TOP - 6}V{bottom}" stroke="{stroke}"/>')
        parts.append(f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">{10**exponent}×</text>')
    for row, (group, values) in enumerate(speedups.items()):
        y = _TOP + row * _ROW + _ROW // 2
        parts.append(f'<text x="10" y="{y + 4}">{escape(group)}</text>')
        parts += [f'<circle cx="{place(value)}" cy="{y}" r="5" class="case"/>' for value in values]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{bottom + 28}"'
            ' font-family="sans-serif" font-size="13">',
            "<style>.case { fill: #1f6fb2; fill-opacity: 0.6 }</style>",
            '<rect width="100%" height="100%" fill="white"/>',
            *parts,
            "</svg>\n",
        ]
    )
