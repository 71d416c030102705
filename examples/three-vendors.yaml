# Three makers' models compare the options. It has no cassette: recording it needs ANTHROPIC_API_KEY, OPENAI_API_KEY
# and GEMINI_API_KEY. `debatespec plan examples/three-vendors.yaml` shows what it would cost.
topic: Which job queue should the billing service use?
options: [Postgres queue, Celery, Amazon SQS]
requirements: [A job is saved in the same transaction as its order.]
criteria:
  - {name: Running cost, unit: $ a month, at_most: 50}
  - {name: Time to build, unit: days, better: lower}
context: [../specs/context/jobs.md]
perspectives:
  - {name: reliability, model: anthropic/claude-sonnet-5-5}
  - {name: cost, model: openai/gpt-6.2-sol}
  - {name: operations, model: gemini/gemini-3.8-flash}
gates: {consensus: 67%, max_cost: 2.00}
exports: [pptx, docx, pdf, adr]
