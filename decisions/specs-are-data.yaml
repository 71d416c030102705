title: A spec is data
topic: May a spec, a cassette or a record make us run code?
protocol: none
decided:
  choice: Never
  by: the debatespec project
  why: CI replays the specs of any pull request, a fork's too.
applies_to: [/debatespec/]
rules:
  - forbid: [unsafe_load, full_load, UnsafeLoader, FullLoader, yaml.Loader]
    why: These loaders build Python objects from YAML.
  - forbid: [shell=True, os.system, create_subprocess_shell]
    why: A program is started from a list of words, so that no text is ever read as a command.
