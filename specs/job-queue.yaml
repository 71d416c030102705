topic: Which job queue should the billing service use?
options:
  - {name: Postgres queue, description: A jobs table in the database that we already run}
  - {name: Celery, description: Python workers with a Redis broker}
  - {name: Amazon SQS, description: A managed queue service}
requirements:
  - A job is saved in the same transaction as its order.
criteria:
  - {name: Running cost, unit: $ a month, at_most: 50}
  - {name: Time to build, unit: days, better: lower}
context: [context/jobs.md]
perspectives: [reliability, cost, operations]
rounds: 1
max_words: 110
model: {id: "ollama/smollm3:3b", temperature: 0.3, seed: 7}
gates: {quality: 0, max_cost: 0.50}
exports: [pptx, docx, pdf, adr]
deciders: [Billing team]
tags: [architecture]
