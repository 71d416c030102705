"""`debatespec schema`: the spec's JSON Schema, for editors."""

import argparse
import json

from debatespec.base.errors import ExitCode


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Save it with `debatespec schema > spec.schema.json`, then start a spec with "
        "`# yaml-language-server: $schema=../spec.schema.json`."
    )


def execute(_args: argparse.Namespace) -> ExitCode:
    from debatespec.spec.schema import json_schema

    print(json.dumps(json_schema(), indent=2))
    return ExitCode.OK
