# Synthetic: its cassette holds a stand-in's replies, not a model's.
topic: Which job queue should billing use?
options:
- Ledger
- Carrier
- Relay
perspectives:
- alpha
- beta
- gamma
model: ollama/synthetic
context:
- jobs.md
rounds: 1
requirements:
- A job is saved in the same transaction as its order.
criteria:
- name: Running cost
  unit: $ a month
  at_most: 50
gates:
  quality: 0
exports:
- adr
applies_to:
- src/**
rules:
- forbid: carrier
  except:
  - src/old/**
  why: One queue is enough.
- require: ledger
  in: src/jobs.txt
- forbid_files: '**/carrier.toml'
decided: {choice: Ledger, by: Platform team, date: 2026-12-31}
