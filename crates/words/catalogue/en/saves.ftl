### Saving, exporting and importing.

# It follows one or more of the sentences below.
# $troubles (String)
trouble-notice = { $troubles } You can still play.
# $cause (String)
trouble-cannot-save = Cannot save: { $cause }.
trouble-too-many = Cannot save: too many damaged files.
# $place (String)
trouble-newer = Cannot save: a newer Hedgerow wrote { $place }, so it is left untouched.
# $cause (String), $place (String)
trouble-set-aside = The save was damaged ({ $cause }), and is set aside as { $place }.
# $cause (String), $place (String)
trouble-settings = Settings cannot be saved until this is mended: { $cause }, in { $place }.

## These become part of the JSON parser's own message, which is in English

trouble-volume = a volume runs from 0 to 10
# The names of the keys are the file's, in every language.
# $quoted (String)
trouble-key = { $quoted } cannot be bound; use one character, or one of space, backspace, tab, home, end, pageup, pagedown

## For a player who cannot edit the store

# $trouble (String)
trouble-then-export = { $trouble } Export save, in Settings, keeps your stars.
# $trouble (String)
trouble-then-reload = { $trouble } Reload the page to get that one.
# $place (String)
trouble-set-aside-plainly = The save was damaged, and is set aside as { $place }. If you have an exported one, import it in Settings.
trouble-settings-plainly = The settings are damaged, so no change is kept. Choose Reset settings, in Settings.

## Export and import

import-newer = this save comes from a newer Hedgerow; upgrade to import it
import-newer-plainly = Nothing was imported: a newer Hedgerow made that save. Reload, and try again.
# $cause (String)
import-not-a-save = this is not a Hedgerow save: { $cause }
import-not-a-save-plainly = Nothing was imported: that is not a Hedgerow save. Choose a file that Export save made.
import-not-stored = the import could not be stored whole
import-not-stored-plainly = That save cannot be stored here, so it holds only until you leave. Keep the file.
import-done = Imported.
import-done-but-drawing = Imported, all but its drawing: the editor keeps the one it has.
# $done (String)
import-then-restore = { $done } Earlier settings, in Settings, brings yours back.
export-nothing = Nothing was exported: there is no progress here.
