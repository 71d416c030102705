"""From a typed question to a folder that holds an ordinary spec, its context and its debate."""
