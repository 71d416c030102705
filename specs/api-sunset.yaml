topic: How much notice should we give before switching off API v1?
protocol: negotiation
options: [3 months, 6 months, 12 months]
context: [context/api-v1.md]
max_words: 100
perspectives:
  - {name: platform, focus: You pay for v1 and want it gone soon.}
  - {name: customer success, focus: You answer to the customers who must migrate.}
model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 900}
expert: {model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 900}}
consensus: {method: similarity, embeddings: local}
gates: {quality: 0}
exports: [pptx, docx, pdf]
tags: [product]
