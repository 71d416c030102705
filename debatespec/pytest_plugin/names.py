"""What the plugin's hooks and its debates both name."""

SHARED_FOLDER = "debatespec_shared_folder"  # a key of what xdist hands to each worker


class DebateWarning(UserWarning):
    """What the reader of a decision must know, and what fails no gate."""
