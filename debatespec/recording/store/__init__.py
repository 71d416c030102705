"""What is kept on disk: cassettes, journals and the records in them."""
