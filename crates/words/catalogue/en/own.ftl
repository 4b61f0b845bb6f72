### Gardens that players make from boards, and share.

own-gardens = Your gardens
own-gardens-hint = Put boards in order on a map, and share it.
own-new = New garden
own-unnamed = My garden
# $boards (Number)
own-boards = { $boards ->
        [0] It has no boards yet.
        [one] It has { $boards } board.
       *[other] It has { $boards } boards.
    }

## Arranging one

own-title = Your garden
own-play = Play
own-name = Name
# $letters (Number)
own-name-hint = Up to { $letters } letters.
own-look = Look
own-add-draft = Add the draft
own-add-draft-hint = What is in the editor goes in after the last board.
own-add-maze = Add the open maze
own-board = Board
# $board (Number), $boards (Number)
own-place = { $board } of { $boards }
own-move = Move it
own-move-value = sooner, later
own-move-hint = It changes places with the board before, or the one after.
own-edit = Edit a copy
own-edit-hint = The board becomes the editor's draft.
own-remove = Remove it
own-remove-hint = Take this board out of the garden.
own-delete = Delete the garden
own-sure = Are you sure?
own-sure-hint = Press again, and it is gone for good.
own-share = Share a link
own-share-hint = The whole garden is in the link.
own-save = Save a file
own-save-hint = It opens like any maze file.
own-share-link = Friends who open this link get your garden and its map, in the browser or in a terminal.
own-share-code = Friends get your garden by giving this to hedgerow play, or by putting it after the # of the browser game's address.

## Playing one

own-plain-maze = A maze
# $board (Number), $boards (Number)
own-board-of = Board { $board } of { $boards }.
# $garden (String), $board (Number)
own-board-title = { $garden }, board { $board }
own-next-board = Next board
own-all-won = You have won every board of this garden.

## Why one cannot be opened or changed, with no capital and no full stop

own-error-damaged = this garden is damaged or cut short; ask for it again
own-error-newer = this garden comes from a newer Hedgerow; update to open it
# $line (Number)
own-error-line = line { $line } of this garden is not understood
own-error-empty = this garden has no boards
# $letters (Number)
own-error-name = a garden's name is one line of plain text, of { $letters } letters at most
own-error-too-long = a garden's link or file holds 64 KiB at most
# $boards (Number)
own-error-too-many = a garden holds { $boards } boards at most
# $board (Number)
own-error-bad-board = board { $board } of this garden is no maze's code
# $board (Number), $cells (Number)
own-error-large-board = board { $board } is too large for a garden, which takes { $cells } cells at most
# $board (Number)
own-error-twice = the garden has that one already, as board { $board }
