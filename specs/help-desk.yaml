topic: Should we build our own help desk, or buy Kestrel?
options: [Kestrel, In-house]
inputs:
  users: {value: "context/help-desk.xlsx#Plan!B2", range: [150, 600]}
  setup: {unit: $}
  price: {unit: $ per user per month}
criteria:
  - {name: Total over 3 years, unit: $, better: lower, formula: setup + 36 * users * price}
context: [context/help-desk.md, context/help-desk.xlsx]
perspectives: [cost, risk, operations]
rounds: 1
max_words: 60
model: {id: "ollama/smollm3:3b", temperature: 0.3, seed: 7}
gates: {quality: 0, max_cost: 0.50}
exports: [pptx, docx, pdf, xlsx]
tags: [buying]
