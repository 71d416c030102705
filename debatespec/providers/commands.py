"""Command seats: an agent CLI gets the prompt on stdin, in an empty folder, with no shell."""

import asyncio
import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import IO

from debatespec.providers.adapting import with_schema_in_prompt
from debatespec.providers.catalog import is_given_a_key, key_variables, program_of
from debatespec.providers.endpoints import variable
from debatespec.providers.makers import AGENTS
from debatespec.providers.outcomes import Completion, ModelRequest
from debatespec.providers.wires import agents
from debatespec.spec.project.settings import Settings

MAX_OUTPUT_BYTES = 16 * 2**20
_TIMEOUT = 900.0
_SIZE_CHECK_SECONDS = 0.05
_LONGEST_ARGUMENT = 100_000  # Linux allows 128 KiB
_MODEL_NAME = re.compile(r"\w[\w.:/@\[\]-]*", re.ASCII)


class _TooMuchOutput(Exception):
    pass


async def run(request: ModelRequest, settings: Settings) -> Completion:
    name, _, model = request.model.name.partition("/")
    # A spec names the model, and must not be able to pass a flag with it.
    if model and not _MODEL_NAME.fullmatch(model):
        return Completion("error", problem=f"{model!r} is no model name", advice=f"Write cli/{name}/MODEL.")
    agent, own, program = agents.BY_NAME[name], settings.commands[name], program_of(request.model, settings)
    arguments = [program, *agent.arguments, *(["--model", model] if model else [])]
    schema = json.dumps(request.schema)
    # Windows runs a .cmd shim through its shell, which must never see a spec's text.
    as_argument = len(schema) < _LONGEST_ARGUMENT and not program.lower().endswith((".cmd", ".bat"))
    if request.schema and agent.schema_arguments and as_argument:
        arguments += agent.schema_arguments(schema)
    else:
        request = with_schema_in_prompt(request)
    prompt = agent.escape(f"{request.shared}\n\n{request.prompt}".lstrip())
    timeout = own.timeout or _TIMEOUT
    by_hand = f"Run `{name}` by hand to check that it is up to date and signed in."
    if not is_given_a_key(name, settings) and any(map(variable, AGENTS[name].key_variables)):
        by_hand += f" It is given no API key, unless you set commands.{name}.use_key in the settings."
    try:
        with tempfile.TemporaryDirectory(prefix="debatespec-", ignore_cleanup_errors=True) as folder:
            Path(folder, agents.SCHEMA_FILE).write_text(schema, encoding="utf-8")
            async with asyncio.timeout(timeout):
                command = [*arguments, *own.args, *agent.last_arguments]
                code, output, errors = await _execute(
                    command, prompt, Path(folder), _environment(name, settings)
                )
    except TimeoutError:
        advice = f"Raise commands.{name}.timeout in the settings. {by_hand}"
        problem = f"{name} timed out after {timeout:g} s and was ended"
        return Completion("error", problem=problem, advice=advice, is_bill_unknown=True)
    except _TooMuchOutput:
        problem = f"{name} wrote more than the limit of {MAX_OUTPUT_BYTES // 2**20} MiB and was ended"
        return Completion("error", problem=problem, advice=by_hand, is_bill_unknown=True)
    except (OSError, ValueError) as error:
        return Completion("error", problem=f"{name} could not be started: {error}", advice=by_hand)
    result = agent.read(list(agents.objects_in(output))) or Completion("error")
    if code == 0 and result.finish == "stop" and result.text.strip():
        return replace(result, notices=_notices(name))
    complaint = result.problem or "\n".join(errors.strip().splitlines()[-5:]) or "it gave no answer"
    return replace(
        result, finish="error", text="", problem=f"{name} exited with {code}: {complaint}", advice=by_hand
    )


def _notices(name: str) -> tuple[str, ...]:
    paths = (
        path for path in agents.BY_NAME[name].own_instructions() if path.is_file() and path.stat().st_size
    )
    return tuple(
        f"cli/{name} also follows your {path.name} in {path.parent.name}/, which may colour its vote. "
        "It has no flag to skip that file, so move it away while you record."
        for path in paths
    )


def _environment(name: str, settings: Settings) -> dict[str, str]:
    """Ours, less the API keys: an agent would bill one in preference to the user's subscription."""
    agent, withheld = AGENTS[name], set(key_variables(settings))
    given = {}
    if is_given_a_key(name, settings):
        withheld -= set(agent.key_variables)
        if agent.key_variable:
            given[agent.key_variable] = next(filter(None, map(variable, agent.key_variables)))
    elif any(map(variable, agent.key_variables)):
        withheld.add(agent.maker.url_variable)  # it goes with the key, and must not get the user's login
    wanted = {**os.environ, **dict.fromkeys(withheld), **given, **agents.BY_NAME[name].variables}
    return {key: value for key, value in wanted.items() if value is not None}


async def _execute(
    command: list[str], prompt: str, folder: Path, environment: dict[str, str]
) -> tuple[int, str, str]:
    """Uses files, not pipes: a child that outlives the command cannot hold a file open against us."""
    (empty := folder / "work").mkdir()
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        stdin.write(prompt.encode())
        stdin.seek(0)
        # Popen, because asyncio's own start can be cancelled between the fork and the handle.
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=out,
            stderr=err,
            cwd=empty,
            env={**environment, "PWD": str(empty)},
            start_new_session=True,
        )
        try:
            while True:
                code = process.poll()
                if sum(os.fstat(file.fileno()).st_size for file in (out, err)) > MAX_OUTPUT_BYTES:
                    raise _TooMuchOutput
                if code is not None:
                    return code, _text_of(out), _text_of(err)
                await asyncio.sleep(_SIZE_CHECK_SECONDS)
        finally:
            _end_with_children(process)


def _text_of(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MAX_OUTPUT_BYTES).decode("utf-8-sig", "replace")


def _end_with_children(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
