"""Wire formats, retries and prices."""
