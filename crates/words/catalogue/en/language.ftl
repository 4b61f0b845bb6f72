### What sets a language apart.

# Which whole numbers are in each plural category, as CLDR writes it. The rest are `other`.
-plural-one = n = 1

# In the language itself.
language-name = English
# Between a whole number and its tenths.
language-decimal-point = .

settings-language = Language
settings-language-hint = The translations are model-written.
# $language (String)
language-not-loaded = { $language } could not be loaded. Check the connection, and choose it again.
# $tags (String)
language-not-a-tag = the language is one of { $tags }

# The month and the day have two digits.
# $year (Number), $month (String), $day (String)
language-date = { $year }-{ $month }-{ $day }

## In place of what the library can say only in English

library-too-large = that is too large or too intricate
library-no-maze = its walls, its ends and its things do not fit together
library-no-thing = its kind or its letter is not known
library-choices = these choices do not go together
library-cannot-go-there = That cannot go there.
library-file-read = The maze was read from your file. Check that it looks as it should.
library-outline-taken = it was taken as an outline
