# Synthetic: its cassette holds a stand-in's replies, not a model's. The release before the check recorded it.
topic: Which vendor has sound evidence?
model: ollama/synthetic
options: [Alder, Birch]
requirements: [Data stays in the EU.]
context: [notes.md]
perspectives: [alpha, beta]
rounds: 1
max_words: 80
gates: {quality: 0}
