# The samples are projects of their own, which the plugin would collect.
collect_ignore_glob = ["v[0-9]*", "earlier-judge"]
