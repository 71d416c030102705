# Synthetic: its cassette holds a stand-in's replies, not a model's.
model: ollama/synthetic
perspectives:
- alpha
- beta
rounds: 1
max_words: 80
gates:
  quality: 0
topic: Which help desk?
context:
- prices.csv
options:
- Kestrel
- Osprey
- name: Heron
  facts:
    setup: 1000
    price:
      formula: if(users > 500, 10, 24)
inputs:
  users:
    value: plan.xlsx#Costs!B1
    range:
    - 150
    - 600
  price:
    unit: $ per user per month
  setup:
    unit: $
criteria:
- name: Total
  unit: $
  better: lower
  formula: setup + 36 * users * price
exports:
- xlsx
