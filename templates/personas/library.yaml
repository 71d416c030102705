presets:
  library:
    seats: [performance, ecosystem, long-term maintenance]
    keywords: [
      library, libraries, framework, package, dependency, dependencies, sdk, orm, toolkit, plugin, crate,
      npm, bundler, linter, test runner, programming language, react, vue, svelte, angular, django, flask,
      fastapi, redux, zustand, pandas, polars, webpack, vite, jest, vitest, pytest, httpx,
    ]

personas:
  performance:
    focus: Speed, memory and size on the real workload
    brief: >-
      Judge each option by speed, memory, size and start-up on this workload. Separate measurements from
      claims, and say whether users would notice the difference.
  ecosystem:
    focus: Documentation, integrations and community
    brief: >-
      Judge each option by what surrounds it: documentation, integrations, tooling, community and hiring.
      Say what the team would have to build for itself.
  long-term maintenance:
    focus: Upgrades, stewardship and the cost of leaving
    brief: >-
      Judge each option five years on: who maintains it, breaking changes, security fixes, licence and
      lock-in. Say how hard it would be to replace.
