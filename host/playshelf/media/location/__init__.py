"""Takes the place where a photo or recording was made out of its file, and leaves every pixel and sample as it is."""
