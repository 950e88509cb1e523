import pytest

from relationship_meter import SaveError, World


@pytest.fixture
def load(tmp_path):
    """Loads a sheet, given as text or bytes, into a new world or a given one."""

    def load(content, world=None):
        world = world or World()
        file = tmp_path / "cast.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        world.load_cast(file)
        return world

    return load


@pytest.fixture
def problems(load):
    """The lines of a bad sheet's error. Such a sheet must declare nobody."""

    def problems(content):
        world = World()
        with pytest.raises(SaveError) as caught:
            load(content, world)
        assert world.characters() == []
        lines = str(caught.value).splitlines()
        return lines[1:] or lines

    return problems
