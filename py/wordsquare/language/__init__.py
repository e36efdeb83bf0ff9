"""What is known about words: dictionaries, frequencies and each language's data."""
