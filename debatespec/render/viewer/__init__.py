"""The static viewer: `site.Site` writes a folder of pages that open from disk."""
