# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Is it safe?
protocol: review
context: [app.py]
style: quick
model: ollama/synthetic
