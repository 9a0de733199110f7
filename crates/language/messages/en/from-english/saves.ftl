### Codes, records, players, exports and syncing.

cause-no-game = it names no game
cause-code-missing = there is no code here; a code begins with GV1
cause-code-mistyped = the code is mistyped or cut short
cause-code-long = a code has at most 10,000 characters
cause-code-other-game = the code is for another game, or for a newer version of this one
cause-not-a-date = { $text } is not a date, as in 2026-12-25
cause-newer = it was saved by a newer version of the game
cause-damaged = it is damaged ({ $cause })
cause-save-large = a save takes at most 1 MB
cause-round-large = a round takes at most 1 MB
cause-other-game = it belongs to another game
cause-clock-disagrees = its clock and its state disagree
cause-refused-action = it holds an action that the rules refuse
cause-wrong-score = its score does not follow from its actions
cause-id-changed = its id has changed
cause-dealt-by-newer = This round was dealt by a newer version of the game.
cause-wrong-setup = This round's setup is not the one that its seed or date gives.

cause-seconds = { $count } seconds
cause-minutes = { $count } minutes
cause-hours = { $count } hours
cause-days = { $count } days

cause-guest = Guest
cause-unknown-player = Unknown player
cause-name-empty = type a name first
cause-name-here = { $name } plays on this device already
cause-players-full = a device has at most 1,000 players

cause-export-players = the file has over 1,000 players
cause-export-not-text = the file is not UTF-8 or UTF-16 text
cause-export-other = the file is not an export of Geo Vermonter
cause-export-cut = the file is cut short
cause-export-damaged = the file is damaged at line { $count }

## What the reports below count.

cause-one-round = { $count } round
cause-rounds = { $count } rounds
cause-and-one-save = { $cause } and { $count } saved game
cause-and-saves = { $cause } and { $count } saved games
cause-one-item = { $count } item
cause-items = { $count } items
cause-one-account = { $count } account that is
cause-accounts = { $count } accounts that are
cause-one-was = { $count } was
cause-were = { $count } were
cause-one-is = { $count } is
cause-are = { $count } are
cause-one-saved-item = { $count } saved item is
cause-saved-items = { $count } saved items are
cause-settings = settings

## A report is several sentences in one text, so each has a form that others follow.

cause-exported = Exported { $cause }.
cause-exported-then = Exported { $cause }. { $next_cause }
cause-exported-unreadable = The file also has { $cause } that this version cannot open.
cause-exported-unreadable-then = The file also has { $cause } that this version cannot open. { $next_cause }
cause-exported-without = It leaves out { $cause } logged out.
cause-imported = Imported { $cause }; { $known_cause } already here.
cause-imported-then = Imported { $cause }; { $known_cause } already here. { $next_cause }
cause-imported-name = You are now playing as { $name }.
cause-imported-name-then = You are now playing as { $name }. { $next_cause }
cause-imported-others = The play of { $cause } is under Who Is Playing?
cause-imported-others-then = The play of { $cause } is under Who Is Playing? { $next_cause }
cause-names-and-more = { $names } and { $count } more
cause-imported-own = You keep your own { $cause }.
cause-imported-own-then = You keep your own { $cause }. { $next_cause }
cause-imported-newer = { $cause } kept for a newer version of the game.
cause-imported-newer-then = { $cause } kept for a newer version of the game. { $next_cause }
cause-imported-damaged = Set aside { $items_cause } that cannot be opened: { $cause }.
cause-stored-damaged = { $cause } damaged, and set aside. The rest is safe.
cause-stored-damaged-then = { $cause } damaged, and set aside. The rest is safe. { $next_cause }
cause-stored-newer = { $cause } from a newer version of the game or out of reach, and left alone.

cause-login-ended = Your login has ended.
cause-save-refused = The server did not take your saved game. { $cause }
cause-save-refused-kept = The server did not take your saved game. { $cause } It is kept on this device.
cause-round-refused = The server did not take one of your rounds. { $cause }
cause-unchecked = The server could not check it.
cause-server-save-unreadable = A saved game on the server cannot be opened: { $cause }.
cause-answer-unreadable = The server's answer cannot be read.
