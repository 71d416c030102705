topic: Is the password-reset lookup safe to ship? The email comes straight from a web form.
protocol: review
context: [context/reset.js]
rounds: 2
max_words: 100
model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 1200}
gates: {quality: 0}
exports: [pptx, docx, pdf]
tags: [security]
