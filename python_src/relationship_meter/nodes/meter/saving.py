"""The methods that save and load one meter."""

from relationship_meter.nodes.meter.view import View


class MeterSaving(View):
    pass
