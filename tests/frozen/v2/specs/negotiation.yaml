# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Where should we cache prices?
model: ollama/synthetic
max_words: 80
gates: {quality: 0}
options: [Redis, In process]
protocol: negotiation
