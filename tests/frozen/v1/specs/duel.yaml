# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: We should use one repository.
protocol: duel
perspectives: [{name: author, turns: [r1.md, r2.md, r3.md]}, challenger]
model: ollama/synthetic
gates: {winner: proposer, quality: 0}
