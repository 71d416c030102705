# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Do we roll out at once at {{ load }} load?
decisions: [{id: pace, question: How fast?, options: [At once, In stages]}]
matrix: {load: [10x]}
needs: [panel]
repeat: 2
style: quick
gates: {stability: 100%, decision: {pace: At once}}
