# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: How much notice do we give?
protocol: negotiation
options: [3 months, 6 months]
model: ollama/synthetic
expert: ollama/synthetic
consensus: {method: similarity, embeddings: ollama/synthetic}
