# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Where should we cache prices?
options: [Redis, In process]
perspectives: [alpha, beta, gamma]
model: ollama/synthetic
max_words: 80
rounds: 2
