topic: We should move our 14 services into one repository.
protocol: duel
background: >-
  A fictional, model-written sample. The proposer's three turns stand in for a person's: they were written
  by a model too, and not by the one that plays the challenger and the judge.
max_words: 120
perspectives:
  - {name: author, turns: [turns/r1.md, turns/r2.md, turns/r3.md]}
  - {name: skeptic}
model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 700}
gates: {quality: 0}
exports: [pptx, docx, pdf]
tags: [architecture]
