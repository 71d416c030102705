from pathlib import Path

import pytest

from debatespec.base.errors import SpecError
from debatespec.spec.loader import load_spec


class Folder:
    """A project on disk, which is also the working directory."""

    def __init__(self, root):
        self.root = root

    def write(self, name, content=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def load(self, content, name="cache"):
        return load_spec(self.write(f"specs/{name}.yaml", content))

    def refusal(self, content):
        with pytest.raises(SpecError) as caught:
            self.load(content)
        return str(caught.value)


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = Folder(Path(tmp_path, "project").resolve())
    folder.write("debatespec.toml")
    monkeypatch.chdir(folder.root)
    return folder
