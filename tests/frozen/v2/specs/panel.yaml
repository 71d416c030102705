# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Where should we cache prices?
model: ollama/synthetic
max_words: 80
gates: {quality: 0}
perspectives: [alpha, beta, gamma]
rounds: 1
title: Price cache
options:
  - {name: Redis, description: A shared store, facts: {Running cost: 140, Prices stay in step.: meets}}
  - In process
requirements: [Prices stay in step.]
criteria: [{name: Running cost, unit: $ a month, at_most: 200}, Work to operate]
context: [facts.md, notes]
supersedes: [0001-no-cache]
review_by: 2027-06-30
exports: [{format: adr, layout: nygard}]
objections: [{by: Finance, text: The fee doubles next year.}]
decided: {choice: In process, by: Platform team, date: 25 December 2026}
edits: {for: In process, actions: [{text: Load-test it, owner: Platform team, due: 2027-01-15}]}
