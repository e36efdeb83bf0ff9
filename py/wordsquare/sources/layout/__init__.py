"""From paragraphs and tables to rows of text, in the order in which a person reads them."""
