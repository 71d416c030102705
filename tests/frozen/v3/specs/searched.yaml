# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Which vendor should host our orders?
options:
- Alder
- name: Birch
  context: birch.md
requirements:
- Customer data stays in the EU.
perspectives:
- alpha
- beta
model: ollama/synthetic
rounds: 1
context:
- ../repo
- path: pitch.pptx
  notes: true
context_budget: 500
max_words: 80
gates:
  quality: 0
exclude:
- ../repo/drafts
