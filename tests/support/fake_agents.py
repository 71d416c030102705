"""SYNTHETIC stand-ins for the claude, codex and gemini programs.

agents = FakeAgents(tmp_path / "bin")
agents.install("claude", answer={"choice": "Redis"})
run_something(env=agents.env())  # a PATH on which no real agent can be found
"""

import json
import sys

# A #! line cannot hold a path with a space, so the shell starts Python, to which that line is only text.
PROGRAM = """#!/bin/sh
"exec" "{python}" "-IS" "$0" "$@"
import json, os, subprocess, sys, time
prompt = sys.stdin.buffer.read().decode()
call = dict(name={name!r}, argv=sys.argv[1:], stdin=prompt, cwd=os.getcwd())
call.update(files=os.listdir(), pid=os.getpid(), variables=sorted(os.environ))
if "--json-schema" in sys.argv:
    call["schema"] = json.loads(sys.argv[sys.argv.index("--json-schema") + 1])
if "--output-schema" in sys.argv:
    call["schema"] = json.load(open(sys.argv[sys.argv.index("--output-schema") + 1], encoding="utf-8"))
if {hang!r}:
    call["child"] = subprocess.Popen([sys.executable, "-IS", "-c", "import time; time.sleep(120)"]).pid
with open({log!r}, "a", encoding="utf-8") as log:
    log.write(json.dumps(call) + "\\n")
if {name!r} == "claude" and "CLAUDECODE" in os.environ:
    sys.exit("Claude Code cannot be launched inside another Claude Code session.")
if {name!r} == "gemini" and os.environ.get("GEMINI_CLI_TRUST_WORKSPACE") != "true":
    sys.exit(55)  # its folder is not trusted
print("Fake agent 0.0 {{synthetic}}", flush=True)
print("A warning on stderr.", file=sys.stderr)
if {hang!r}:
    time.sleep(120)
while {flood!r}:
    print("y" * 1_000_000)
print({output!r})
sys.exit({exit_code!r})
"""


class FakeAgents:
    def __init__(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self._log = folder / "calls.jsonl"

    def install(
        self,
        name,
        answer="A synthetic answer.",
        *,
        error=None,
        exit_code=0,
        output=None,
        hang=False,
        flood=False,
    ):
        text = answer if isinstance(answer, str) else json.dumps(answer)
        output = _output(name, text, error) if output is None else output
        fields = {"name": name, "output": output, "exit_code": exit_code, "hang": hang, "flood": flood}
        program = self.folder / name
        program.write_text(
            PROGRAM.format(python=sys.executable, log=str(self._log), **fields), encoding="utf-8"
        )
        program.chmod(0o755)

    def env(self):
        return {"PATH": str(self.folder)}

    @property
    def calls(self):
        """A dict for each start: name, argv, stdin, cwd, files, pid, variables, and any schema or child."""
        lines = self._log.read_text(encoding="utf-8").splitlines() if self._log.exists() else []
        return [json.loads(line) for line in lines]


def _output(name, text, error):
    usage = {"input_tokens": 100, "output_tokens": 20}
    if name == "claude":
        return json.dumps(
            {
                "type": "result",
                "is_error": bool(error),
                "result": error or text,
                "usage": usage,
                "total_cost_usd": 0.4,
            }
        )
    if name == "gemini":
        stats = {"models": {"gemini-3.8-flash": {"tokens": {"prompt": 100, "candidates": 20}}}}
        return json.dumps({"response": text, "stats": stats, "error": error and {"message": error}}, indent=2)
    events = [{"type": "item.completed", "item": {"type": "agent_message", "text": t}} for t in ("Hm.", text)]
    end = (
        {"type": "turn.failed", "error": {"message": error}}
        if error
        else {"type": "turn.completed", "usage": usage}
    )
    return "\n".join(map(json.dumps, [{"type": "turn.started"}, *events, end]))
