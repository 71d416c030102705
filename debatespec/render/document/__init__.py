"""The document tree, its parser, and its Markdown and HTML."""
