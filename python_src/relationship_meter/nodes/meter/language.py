"""The methods for a character played by a language model."""

from relationship_meter.nodes.meter.view import View


class MeterLanguage(View):
    pass
