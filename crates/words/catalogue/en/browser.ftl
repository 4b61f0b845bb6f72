### What the browser game says of its own.

browser-bug = Hedgerow hit a bug. Reload the page to go on.
browser-copied = Copied.
browser-cannot-copy = This browser does not let the page copy. Select the text, and copy it.
browser-no-link = There is no maze here that a link can hold. Files can download one.
# $letters (Number)
browser-letters = up to { $letters } letters
# $item (String)
browser-previous = { $item }: previous
# $item (String)
browser-next = { $item }: next

## Files

# $cause (String)
browser-failed = That did not work: { $cause }. Try again.
# $cause (String)
browser-open-smaller = { $cause }. Open a smaller one.
# $limit (Number)
browser-large-file = the file is larger than the limit of { $limit } MiB
# $file (String), $cause (String)
browser-file-problem = “{ $file }”: { $cause }
# $cause (String)
browser-open-another = { $cause }. Try another file.
browser-unopened = it could not be opened. Check the connection, and try again.

## Causes, with no capital and no full stop

browser-refused = the browser refused
browser-storage-denied = this browser denies the page its storage
browser-storage-full = this browser's storage is full or denied
# $key (String)
browser-storage-place = { $key } in local storage
silence-no-web-audio = this browser has no Web Audio
tilt-insecure = browsers allow it only over https
tilt-no-sensor = this device reports no tilt
tilt-denied = this browser was told not to report it; reload the page to be asked again
