"""Whether the check lets true statements through, and stops false ones."""
