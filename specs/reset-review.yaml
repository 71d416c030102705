topic: What must be fixed in the password-reset lookup? The email comes straight from a web form.
protocol: review
context: [context/reset.js]
perspectives:
  - {name: author, focus: You wrote this code.}
  - {name: security, focus: You look for injection.}
style: quick
max_words: 100
model: {id: "ollama/smollm2:1.7b", temperature: 0.3, seed: 7, max_tokens: 1200}
gates: {quality: 0}
xfail: The sample has an SQL injection, so the review's gates must fail.
exports: [pptx, docx, pdf]
tags: [security]
