### The network, the disk and the browser.

cause-address-scheme = the address must begin with http:// or https://
cause-address-bad = it is not an http:// or https:// address ({ $error })
cause-offline = the game is in offline mode
cause-no-connection = there is no connection
cause-timed-out = the server took too long to answer
cause-pause = the server is busy and asked for a pause
cause-forbidden = the server refused access; it may need a valid key
cause-status = the server answered with error { $status }
cause-nothing-here = the server has nothing for this place
cause-answer-large = the answer was over the limit of { $count } MB
cause-tile-large = a tile was over the limit of 2048 pixels
cause-not-a-picture = the answer was not a whole picture; the network may want you to sign in
cause-no-certificates = This system has no root certificates, so no https:// service can be reached.
cause-no-sound = No sound device could be opened, so the game is silent.
cause-no-map = there is no such map
cause-no-font = there is no such font
cause-no-language = there is no such language
cause-not-downloaded = it could not be downloaded; check your connection

cause-not-kept = { $name } could not be kept.
cause-not-kept-because = { $name } could not be kept: { $error }
cause-imagery-not-kept = Imagery cannot be kept on disk: { $error }
cause-not-written = { $path } could not be written: { $error }
cause-not-read = { $path } could not be read: { $error }
cause-saved-as = Saved as { $path }
cause-in-downloads = Look for { $name } in your downloads.
cause-none-given = no cause given
cause-store-in-use = another copy of the game is using it
cause-store-newer = its saves were written by a newer version of the game, and are left as they are
cause-store-damaged = the save file is damaged
cause-store-refused = the disk refused a write
cause-store-mended = The save file was damaged. All that could be read has been kept, and the file itself is now { $path }.

cause-browser-not-read = the browser could not read that file
cause-browser-full = the browser's storage for this site is full
cause-browser-newer = the saves here were written by a newer version of the game
cause-browser-blocks = this browser blocks the site's storage
cause-importer-cannot-run = the importer could not run in this browser
cause-importer-stopped = the importer stopped, perhaps for lack of memory; try a smaller file
cause-importer-not-downloaded = the importer could not be downloaded; check your connection
