"""What `dev.py` hands over to."""

from relationship_meter.cli import main

main("python3 dev.py")
