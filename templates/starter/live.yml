# Records new and stale debates on pull requests from this repository, each under its max_cost.
# Unpack the `cassettes` artifact over the project and commit it, or the next push buys the turns again.
name: Record decisions

on: pull_request

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow_ref }}
  cancel-in-progress: false

defaults:
  run:
    working-directory: "%FOLDER%"

jobs:
  record:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
          persist-credentials: false
%SETUP%
      - name: Refuse a spec with no max_cost
        run: python -P -m debatespec.cli.caps
      - name: Record what is new or stale
        id: record
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          # For a key that needs a workspace: `anthropic-workspace-id: wrkspc_...`
          ANTHROPIC_CUSTOM_HEADERS: ${{ secrets.ANTHROPIC_CUSTOM_HEADERS }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          PERPLEXITY_API_KEY: ${{ secrets.PERPLEXITY_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          # No estimate is small enough to go ahead unasked, so a max_cost is the only consent.
          DEBATE_COST_WARNING: "0"
        run: debatespec run --update
      - name: Upload the cassettes
        if: ${{ always() && steps.record.outcome != 'skipped' }}
        uses: actions/upload-artifact@v6
        with:
          name: cassettes
          path: |
            %PREFIX%**/cassettes/*.yaml
            %PREFIX%.debatespec/journals/*/*
          # A journal holds the replies of a debate that stopped half way.
          include-hidden-files: true
          if-no-files-found: ignore
      - name: Show what changed
        if: ${{ !cancelled() && steps.record.outcome != 'skipped' }}
        run: |
%SUMMARY%
