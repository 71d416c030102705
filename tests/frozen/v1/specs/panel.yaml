# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Where should we cache prices?
context: [facts.md]
background: We serve 9,000 reads a second.
research: ollama/synthetic
style: adversarial
rounds: 2
max_words: 80
perspectives: [alpha, {name: beta, focus: Count the cost.}, gamma]
model: {id: ollama/synthetic, temperature: 0.3, seed: 1}
moderator: {style: authoritative}
gates: {quorum: 2, consensus: 60%, verified_quotes: true, max_cost: 1, assert: "missing == ['gamma']"}
decided: {choice: Redis, by: The platform team, date: 2026-12-25, why: It is simpler.}
exports: [adr]
tags: [frozen]
