protocol: none
record: 0001-no-cache
rules:
  - {forbid: memcached, in: src/**}
