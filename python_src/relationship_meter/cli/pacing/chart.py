"""A forecast as an SVG chart."""

import math
from xml.sax.saxutils import escape

from relationship_meter.rules.base.printable import printable
from relationship_meter.rules.forecast import Forecast

_WIDTH, _HEIGHT = 760, 420
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 630, 64, 372
_INK, _FAINT = "#33302b", "#a59d90"
# Colours that colour-blind readers can tell apart, each with its own dashes.
_STROKES = (("#0072b2", "none"), ("#009e73", "9 4"), ("#d55e00", "2 4"), ("#9b4f96", "10 4 2 4"))


class _Chart:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.parts: list[str] = []

    def x(self, day: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * day / self.forecast.days, 1)

    def y(self, value: float) -> float:
        share = (value - self.forecast.lowest) / (self.forecast.highest - self.forecast.lowest)
        return round(_BOTTOM - (_BOTTOM - _TOP) * share, 1)

    def text(self, x: float, y: float, words: str, anchor: str = "start", size: int = 12) -> None:
        place = f'x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}"'
        self.parts.append(f'<text {place} fill="{_INK}">{escape(printable(words))}</text>')

    def line(
        self, points: list[tuple[float, float]], colour: str, dashes: str, width: float
    ) -> None:
        path = " ".join(f"{x},{y}" for x, y in points)
        stroke = f'stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"'
        self.parts.append(f'<polyline points="{path}" fill="none" {stroke}/>')

    def draw_frame(self) -> None:
        forecast = self.forecast
        self.line([(_LEFT, _TOP), (_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)], _INK, "none", 1)
        for value in {forecast.lowest, forecast.highest, *forecast.tier_lines.values()}:
            self.text(_LEFT - 6, self.y(value) + 4, f"{value:g}", "end")
        for name, value in forecast.tier_lines.items():
            self.line([(_LEFT, self.y(value)), (_RIGHT, self.y(value))], _FAINT, "none", 0.7)
            self.text(_RIGHT + 8, self.y(value) + 4, name)
        for day in range(0, forecast.days + 1, math.ceil(forecast.days / 14)):
            self.text(self.x(day), _BOTTOM + 16, str(day), "middle")
        self.text((_LEFT + _RIGHT) / 2, _BOTTOM + 36, "day", "middle")

    def draw_plays(self) -> None:
        for index, play in enumerate(self.forecast.plays):
            colour, dashes = _STROKES[index]
            points = [(self.x(day), self.y(value)) for day, value in enumerate(play.values)]
            self.line(points, colour, dashes, 2.2)
            left = _LEFT + index * 146
            self.line([(left, 44), (left + 34, 44)], colour, dashes, 2.2)
            self.text(left + 40, 48, play.style.replace("_", " "))


def chart_svg(forecast: Forecast, title: str) -> str:
    chart = _Chart(forecast)
    chart.text(_LEFT, 24, title, size=16)
    chart.draw_frame()
    chart.draw_plays()
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
            f'width="{_WIDTH}" height="{_HEIGHT}" font-family="sans-serif" role="img">',
            f"<title>{escape(printable(title))}</title>",
            '<rect width="100%" height="100%" fill="#fffdf8"/>',
            *chart.parts,
            "</svg>\n",
        ]
    )
