### The server's refusals, and its reasons for not ranking a round.

cause-log-in = Please log in.
cause-server-busy = The server is busy. Please try again in a moment.
cause-too-many-tries = Too many tries. Please wait { $count } s and try again.
cause-server-fault = The server had a fault. Please try again.
cause-server-cannot-open = The server cannot open this { $kind_cause }: { $cause }.
cause-kind-round = round
cause-kind-save = save
cause-no-database = the database does not answer
cause-request-slow = The request came too slowly.
cause-request-cut = The request was cut short.
cause-request-large = The server takes at most { $count } MB at a time.
cause-no-address = This server has nothing at that address.
cause-wrong-method = That address does not take this kind of request.
cause-request-unclear = The server does not understand the request's address or headers.

cause-name-length = A name has 1 to 32 characters.
cause-name-offensive = Others would see that name, and it may offend them. Please choose another.
cause-name-control = A name cannot hold control characters or invisible ones.
cause-name-bare = A name needs a letter, a digit or an emoji.
cause-name-taken = That name is taken.
cause-name-alike = That name and another player's are too alike. Please choose another.
cause-password-length = A password has 8 to 256 characters.
cause-login-wrong = That name and password do not match.
cause-password-wrong = That password is wrong.
cause-no-new-accounts = This server takes no new accounts.
cause-invitation-wrong = That invitation code is wrong.
cause-invitation-needed = This server needs an invitation code. Ask its host.

cause-no-mode = That is not the name of a mode.
cause-no-city = That player has no city.
cause-no-player = There is no player of that name.
cause-no-round = There is no such round.
cause-no-save = This account has no save of that game.
cause-daily-first = Play today's daily first.
cause-games-with-rounds = This server takes rounds of { $games } and { $last }.
cause-games-with-saves = The games with saves are { $games } and { $last }.
cause-games = The games are { $games } and { $last }.

cause-upload-large = A round takes at most 480 kB.
cause-older-rules = This round was played under older rules.
cause-not-random = Only a round that was dealt at random, or a daily, is ranked.
cause-too-quick = This round was won more quickly than a person can play.
cause-dated-early = This round is dated before 1970.
cause-dated-late = This round is dated in the future. Is this device's clock right?
cause-unfinished = The round is not finished.
cause-not-won = Only a round that was won is ranked.
cause-daily-other-day = This daily was not begun on its day.
cause-daily-late = A daily is ranked only if it arrives by the end of the next day.
cause-daily-second-try = Only your first try at a daily is ranked.
cause-played-before = This setup has been played on the server before.
cause-other-version-first = Another version of this round reached the server first.
cause-round-known = The server has this round already.
cause-too-many-versions = The server has 8 versions of this round, and keeps no more.
cause-account-full = This account has 100 MB of rounds, and the server keeps no more.

cause-save-changed = This save was changed outside the game.
cause-save-ahead = More time has passed in this game than on the server's clock.
cause-save-untrue = This save does not follow from its actions.
cause-save-slow = This save took too long to check.
cause-save-overtaken = Another device has saved this game since this one last did.
cause-save-gap = The server has not seen how this game got so far.
cause-save-old = This game began over 30 days before the server first saw it.
cause-save-not-own = The server knows this game as another player's, or from another time.
