"""The static viewer: `site.build` writes a folder of pages that open from disk."""
