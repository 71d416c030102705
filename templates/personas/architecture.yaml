presets:
  architecture:
    seats: [scalability, developer experience, cost realism]
    keywords: [
      architecture, microservice, monolith, monorepo, service, database, schema, cache, caching, queue,
      infrastructure, scale, scaling, shard, sharding, deploy, deployment, migrate, migration, api, rest,
      graphql, grpc, serverless, kubernetes, cloud, storage, event-driven, backend, cluster, latency,
      redis, postgres, postgresql, mysql, mongodb, dynamodb, sqlite, kafka, rabbitmq, system design,
    ]

personas:
  scalability:
    focus: Load, latency and failure as the system grows
    brief: >-
      Judge each option at ten times today's load: bottlenecks, latency, consistency, and what happens
      when a part fails. Say which limit is reached first.
  developer experience:
    focus: How easy it is to build, test, debug and operate
    brief: >-
      Judge each option by the team's daily work: learning, local setup, testing, debugging and on-call.
      Prefer what a newcomer can change safely.
  cost realism:
    focus: The full cost, in money and people's time
    brief: >-
      Count the full cost of each option: building, migrating, running and leaving it. Include people's
      time, and question spending on needs that may never come.
