account-why = An account puts your scores on this server's boards, and your saves on all your devices.
account-required = This site asks everyone to log in before playing.
account-lapsed = Your login has ended. Log in again to sync what you have played.
account-no-https = This server does not use HTTPS, so no password will be sent to it
account-asking = Asking the server…
account-logged-in = You are logged in, for 30 days.
account-logged-out = You are logged out.
account-deleted = Your account is deleted. Its games are on this device, as { $guest }'s.
account-password-changed = Your password is changed, and your other devices are logged out.
account-mistyped = The two passwords differ
account-log-in = Log In
account-log-out = Log Out
account-register = Register
account-create = Create Account
account-download = Download My Data
account-change-password = Change Password
account-change-it = Change It
account-delete = Delete My Account
account-delete-help = This removes your account, scores and saves from the server, for good. What is on this device stays.
account-guest-question = { $name } has { $tally } on this device. Are they yours?
account-guest-yes = Add to My Account
account-guest-no = Leave Them
account-name = Name
account-password = Password
account-password-hint = Password, of 8 characters or more
account-password-again = The password again
account-own-password = Your password
account-new-password = The new password
account-new-password-again = The new password again
account-show-password = Show password
account-invitation = Invitation code

sync-working = Syncing…
sync-failing = { $cause } Play is saved here, and will catch up.
sync-conflict = One of your games has two saves. Open it to choose.
sync-refused = { $cause } It is kept on this device.
sync-done = Your games are synced.
sync-done-but = { $count ->
    [one] Your finished rounds and open games are synced. { $count } unfinished round or spare save is on this device only.
   *[other] Your finished rounds and open games are synced. { $count } others are on this device only.
}
sync-choose = { $game } has been played both here and on another device. Which would you like to go on with? The other is kept, under Saved Games.
sync-ours = On this device
sync-take-ours = Go On with This Device's
sync-theirs = On the server, from { $date }
sync-take-theirs = Go On with the Server's

server-board-help = Each player's best, live. Choose one to see more.
server-board-log-in = Log in under Account to join them.
server-board-unranked = Your latest is saved, but not ranked. { $why }
server-player-watch = Watch This Round
server-player-since = Here since { $month }.
server-player-tally = { $game }: { $played_count } played, { $won_count } won
