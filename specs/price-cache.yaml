topic: Should we cache product prices in Redis or in process?
options: [Redis, In-process cache]
context: [context/pricing.md]
style: adversarial
rounds: 2
max_words: 130
perspectives: architecture
model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 900}
gates: {consensus: 67%, max_cost: 0.50}
exports: [pptx, docx, pdf]
tags: [architecture]
