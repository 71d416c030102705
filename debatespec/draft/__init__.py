"""From a question and some files to a spec for a person to correct."""
