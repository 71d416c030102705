# Three makers' models debate. It has no cassette: recording it needs ANTHROPIC_API_KEY, OPENAI_API_KEY and
# GEMINI_API_KEY. `debatespec plan examples/three-vendors.yaml` shows what it would cost.
topic: Should we cache product prices in Redis or in process?
options: [Redis, In-process cache]
context: [../specs/context/pricing.md]
style: thorough
perspectives:
  - {name: scalability, model: anthropic/claude-sonnet-5-5}
  - {name: developer experience, model: openai/gpt-6.2-sol}
  - {name: cost realism, model: gemini/gemini-3.8-flash, focus: Count people's time as well as invoices.}
gates: {consensus: 75%, max_cost: 0.50, decision: Redis}
exports: [pptx, docx, pdf]
