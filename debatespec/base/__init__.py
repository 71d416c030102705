"""Errors, files, text, dates, limits, a second process and Jinja's sandbox. Nothing here knows a debate."""
