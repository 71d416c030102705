# Replays the recorded debates on each pull request. It calls no model and needs no key.
name: Decisions

on: pull_request

permissions:
  contents: read

defaults:
  run:
    working-directory: "%FOLDER%"

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          # The pull request's merge commit, and its first parent: the base branch.
          fetch-depth: 2
          persist-credentials: false
%SETUP%
      - name: Show what changed
        run: |
%SUMMARY%
      - name: Replay and check the gates
        run: debatespec run --offline
      - name: Upload the decks
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: decks
          path: |
            %PREFIX%exports/*/*.pptx
            %PREFIX%exports/*/*.docx
            %PREFIX%exports/*/*.pdf
            %PREFIX%exports/*/*.html
          if-no-files-found: ignore
