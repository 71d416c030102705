# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: We should use one repository.
protocol: duel
perspectives: [{name: author, turns: [r1.md, unwritten.md]}, challenger]
model: ollama/synthetic
