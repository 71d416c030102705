topic: Which job queue should the billing service use?
options: [Postgres queue, Celery, Amazon SQS]
context: [context/jobs.md]
style: thorough
max_words: 130
perspectives: library
model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 900}
gates: {quality: 0, max_cost: 0.50}
exports: [pptx, docx, pdf, adr]
tags: [library]
