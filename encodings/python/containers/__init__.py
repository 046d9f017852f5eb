"""Lists, sets, dictionaries and iterators whose items are there only under guards."""
