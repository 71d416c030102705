"""From a file's bytes to typed values, with the position of each problem."""
