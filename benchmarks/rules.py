"""Rules over a large repository of generated source files, beside `git grep`."""

import random

import yaml

from benchmarks.figures import medians, ratio
from tests.support.command import COMMAND
from tests.support.suite import commit, write

_SUFFIXES = ("ts", "tsx", "js", "py", "go", "java", "md", "json", "yml", "css")
_SERVICES = 50
_RULES_A_DECISION = 5


def _repository(root, count):
    """Files of about 4 KB, in 50 services of 20 modules."""
    pick = random.Random(0)
    names = ["".join(pick.choices("abcdefghijklmnopqrstuvwxyz", k=pick.randint(2, 12))) for _ in range(5000)]
    lines = ["    {} = {}.{}({}, Limit)\n".format(*pick.choices(names, k=4)) for _ in range(20_000)]
    for number in range(count):
        folder = f"services/service-{number % _SERVICES}/src/module-{number // _SERVICES % 20}"
        name = f"{folder}/file-{number}.{pick.choice(_SUFFIXES)}"
        write(root, {name: "// Copyright Acme\n" + "".join(pick.choices(lines, k=90))})
    commit(write(root, {".gitignore": "exports/\n", "debatespec.toml": ""}))


def _rule(number):
    """Of every kind, and each with its own words and globs. The first reads every file."""
    service, suffix = f"services/service-{number % _SERVICES}", _SUFFIXES[number // 5 % len(_SUFFIXES)]
    return [
        {"forbid": f"library{number}"},
        {"forbid": [f"@scope/package{number}", f"import module{number}"], "in": f"*.{suffix}"},
        {"forbid": f"client{number}", "in": "services/**", "except": f"{service}/**"},
        {"require": "Copyright Acme", "in": f"{service}/**"},
        {"forbid_files": f"**/tool{number}.config.*"},
    ][number % 5]


def _decide(folder, count):
    for start in range(0, count, _RULES_A_DECISION):
        keys = {
            "topic": f"Decision {start}?",
            "protocol": "none",
            "decided": {"choice": "Yes", "by": "A team"},
        }
        keys["rules"] = [_rule(number) for number in range(start, min(count, start + _RULES_A_DECISION))]
        write(folder, {f"{folder.name}-{start}.yaml": yaml.safe_dump(keys)})


def rules(bench, files=30_000):
    root = bench.folder / "rules"
    _repository(root, files)
    (root / "debatespec.toml").write_text('specs = ["one", "hundred"]\n', encoding="utf-8")
    _decide(root / "one", 1)
    _decide(root / "hundred", 100)
    sought = [rule.get("forbid", []) for rule in map(_rule, range(100))]
    words = [word for each in sought for word in ([each] if isinstance(each, str) else each)]

    def grep(words):
        """It exits 1 where it finds nothing, as here."""
        search = ["git", "grep", "-niwF", *(f"-e{word}" for word in words)]
        return bench.time(["sh", "-c", '"$@"; [ $? = 1 ]', "sh", *search], root)

    hundred, one, grep_one = medians(
        lambda: bench.time([COMMAND, "run", "hundred"], root),
        lambda: bench.time([COMMAND, "run", "one"], root),
        lambda: grep(words[:1]),
    )
    ratio(f"100 rules / one, over {files:,} files", hundred, one, 3)
    measured = f"{grep_one:.3f} s for one word, {grep(words).seconds:.3f} s for the {len(words)} forbidden"
    print(f"| `git grep -wi` over the same files | {measured} | | |", flush=True)
