### What can go wrong with saving.

# $troubles (String): one or more whole sentences
trouble-notice = { $troubles } You can still play.
