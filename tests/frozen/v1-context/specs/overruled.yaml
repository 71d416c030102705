# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Where should we cache prices?
options: [Redis, In process]
perspectives: [alpha, beta, gamma]
model: ollama/synthetic
max_words: 80
style: quick
repeat: 2
decided: {choice: In process, by: The platform team, date: 2026-12-25, why: It is simpler.}
exports: [adr]
