"""Each kind of file that a class shares, read as topics and written back from them."""
