"""The GitHub workflows that `init` writes."""

import json
import os
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from debatespec.base.errors import UsageError
from debatespec.base.files import BUILT_IN_TEMPLATES, shown
from debatespec.base.text import slug

SOURCE_FORM = "git+https://HOST/OWNER/REPOSITORY@COMMIT"

# The URL goes into an expression in YAML, so it may hold nothing that either would read.
_PLAIN_URL = re.compile(r"[\w.~%+@:/#=-]+", re.ASCII)
_THIS_MACHINE = re.compile(r"(.*\.)?localhost|127\..*|0\.0\.0\.0|.*:.*")
_ODD_FOLDER = re.compile(r"""["\\*?\[\]\x00-\x1f]|\$\{\{|^[!#~\s]""")


def workflows(root: Path, source: str | None, *, live: bool) -> dict[Path, str]:
    """They go at the top of the repository, where GitHub looks, even for a project in a subfolder."""
    top = next((each for each in (root, *root.parents) if os.path.lexists(each / ".git")), root)
    folder = root.relative_to(top).as_posix()
    if _ODD_FOLDER.search(folder):
        raise UsageError(f"A workflow cannot name the folder {shown(root)}. Give it a plainer name.")
    setup = starter("setup-steps.yml").rstrip("\n")
    values = {
        "SETUP": setup.replace("%SOURCE%", source or ""),
        "SUMMARY": starter("summary-script.sh").rstrip("\n"),
        "FOLDER": folder,
        "PREFIX": "" if top == root else f"{folder}/",
    }
    stem = "debatespec" if top == root else f"debatespec-{slug(folder)}"
    templates = {f"{stem}.yml": "replay.yml"} | ({f"{stem}-live.yml": "live.yml"} if live else {})
    return {
        top / ".github" / "workflows" / name: re.sub(
            r"%([A-Z]+)%", lambda key: values[key[1]], starter(template)
        )
        for name, template in templates.items()
    }


def checked_source(written: str) -> str:
    """The value of `init --source`, if a runner can install it and it is safe to commit."""
    if re.match(r"[^/]*://[^/]*@|git\+ssh:|ssh:|git@", written):
        raise UsageError(
            f"--source cannot hold a login, and the runner has no SSH key. Write it as {SOURCE_FORM}."
        )
    if not _PLAIN_URL.fullmatch(written):
        raise UsageError(f"--source must be a plain URL or path that pip can install, such as {SOURCE_FORM}.")
    return written


def installed_source() -> str | None:
    """What pip can install this copy from on another machine, if it came from a remote git repository."""
    try:
        origin = json.loads(metadata.distribution("debatespec").read_text("direct_url.json") or "{}")
        url, vcs = urlsplit(origin["url"]), origin["vcs_info"]
        host, port, commit = url.hostname, url.port, vcs["commit_id"]
    except (metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        return None
    if (
        vcs.get("vcs") != "git"
        or url.scheme not in ("https", "ssh")
        or not host
        or _THIS_MACHINE.fullmatch(host)
    ):
        return None
    # The runner has no SSH key. A user name may be a token, and so may a query.
    address = f"{host}:{port}" if port and url.scheme == "https" else host
    source = f"git+https://{address}{url.path}@{commit}"
    if subdirectory := origin.get("subdirectory"):
        source += f"#subdirectory={subdirectory}"
    return source if _PLAIN_URL.fullmatch(source) else None


def starter(name: str) -> str:
    return (BUILT_IN_TEMPLATES / "starter" / name).read_text(encoding="utf-8")
