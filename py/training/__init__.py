"""Makes the weights in wordsquare/pictures. Users and tests never need this."""
