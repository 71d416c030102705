"""The text that the seats read: a reader for each format, and finding a quotation in it."""
