title: No vendor SDK or LLM framework debates for us
topic: How do we speak each provider's format?
protocol: none
options: [Our own small wires, The vendors' SDKs, An LLM framework]
decided:
  choice: Our own small wires
  by: the debatespec project
  why: We must see every request and retry, to record it and to hold it under the cap.
applies_to: [/debatespec/]
rules:
  - forbid: [import litellm, from litellm, langchain, from anthropic import, from openai import, google.genai]
    why: Only the tests use the makers' packages, to check our requests against their types.
  - forbid: [import anthropic, import openai]
    except: [/debatespec/providers/wires/] # where our own modules have those names
    why: Only the tests use the makers' packages, to check our requests against their types.
