"""Renders a playtest's findings as one self-contained HTML page."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from html import escape

from facedown.playtest.findings import Findings, Rate

# Okabe and Ito's colours, which stay distinct to colour-blind readers.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
_WIDTH, _LEFT, _PLOT = 720, 190, 440
_STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; }
svg { width: 100%; font-size: 13px; fill: currentColor; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #8885; text-align: right; }
th:first-child, td:first-child { text-align: left; }
h2 { margin: 1.6rem 0 .3rem; font-size: 1.1rem; }
"""


def _figure(title: str, height: float, shapes: Sequence[str]) -> str:
    opening = f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{title}">'
    return f"<h2>{title}</h2>{opening}{''.join(shapes)}</svg>"


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(text)}</text>'


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _bars(title: str, series: Sequence[Mapping[str, Rate]]) -> str:
    labels = list(dict.fromkeys(label for each in series for label in each))
    if not labels:
        return ""
    scale, y, shapes = _PLOT / max(r.high for each in series for r in each.values()), 4, []
    for label in labels:
        shapes.append(_text(_LEFT - 10, y + 4 + 9 * len(series), label, "end"))
        for colour, each in zip(_COLOURS, series, strict=False):
            if rate := each.get(label):
                low, high = _LEFT + rate.low * scale, _LEFT + rate.high * scale
                shapes += [
                    _line(f"M{_LEFT} {y + 8}h{rate.rate * scale:.1f}", colour, 16),
                    _line(f"M{low:.1f} {y + 8}H{high:.1f}", "currentColor", 2),
                    _text(high + 6, y + 13, f"{rate.rate:.1%}"),
                ]
            y += 18
        y += 8
    return _figure(title, y, shapes)


def _lengths(everything: Sequence[Findings]) -> str:
    longest = max(each.lengths[each.games * 99 // 100] for each in everything)
    step = max(1, -(-longest // 50)) * 10
    longest, height, left, width = 5 * step, 180, 60, _WIDTH - 90
    shapes = [_text(left + width / 2, height + 50, "decisions", "middle")]
    for tick in range(6):
        y = 10 + height * (1 - tick / 5)
        shapes += [
            _line(f"M{left} {y:.0f}h{width}", "#8885", 1),
            _text(left - 8, y + 4, f"{tick / 5:.0%}", "end"),
            _text(left + width * tick / 5, height + 30, str(tick * step), "middle"),
        ]
    for colour, each in zip(_COLOURS, everything, strict=False):
        unfinished = (1 - bisect_right(each.lengths, n) / each.games for n in range(longest + 1))
        points = (
            f"{left + width * n / longest:.1f} {10 + height * part:.1f}"
            for n, part in enumerate(unfinished)
        )
        shapes.append(_line("M" + "L".join(points), colour, 2.5))
    return _figure("Games finished, by length", height + 60, shapes)


def page(title: str, everything: Sequence[Findings]) -> str:
    first = everything[0]
    rows = "".join(
        f'<tr><td><span style="color:{colour}">■</span> {escape(each.label)}'
        f"<td>{each.median_decisions:g}<td>{each.middle_decisions[0]} to {each.middle_decisions[1]}"
        f"<td>{each.sms.texts:.0f}<td>{each.sms.segments:.0f}"
        for colour, each in zip(_COLOURS, everything, strict=False)
    )
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Playtest: {escape(title)}</title><style>{_STYLE}</style>
<h1>Playtest: {escape(title)}</h1>
<p>{first.games} games for each row; seats: {", ".join(first.seats)}.
Lines on bars are 95% intervals. Texts and segments are for one game with every seat on SMS,
as a mean of {first.sms.games} games.
<table><tr><th>settings<th>median decisions<th>8 games in 10<th>texts<th>segments{rows}</table>
{_lengths(everything)}
{_bars("How games end", [each.endings for each in everything])}
{_bars("Wins by seat", [each.by_seat for each in everything])}
{_bars("Wins by trait", [each.by_rule for each in everything])}
</html>
"""
