title: httpx is the only HTTP client
topic: Which library sends our requests to the providers?
protocol: none
options: [httpx, aiohttp, Each provider's own]
decided:
  choice: httpx
  by: the debatespec project
  why: Proxies, certificates, streams and cancellation then behave one way, and are tested once.
applies_to: [/debatespec/, /pyproject.toml]
rules:
  - forbid: [aiohttp, import requests, from requests import, urllib3, urlopen, http.client]
    why: A second client would need its own proxy and certificate handling.
  - {require: httpx, in: [/pyproject.toml, /debatespec/providers/transport.py]}
