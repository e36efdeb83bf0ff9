"""What goes beyond finding the list: near matches, discovery, and one match to a word."""
