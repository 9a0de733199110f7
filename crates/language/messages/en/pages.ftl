nav-region = Pages
nav-home = Back to { $game }

page-about = About
page-account = Account
page-daily = The Daily
page-high-scores = High Scores
page-more = More
page-more-games = More Games
page-play-a-code = Play a Code
page-play-together = Play Together
page-player = Player
page-players = Who Is Playing?
page-previous = Previous Games
page-report = Report
page-room = Room
page-saved-data = Saved Data
page-saved-games = Saved Games
page-settings = Settings
page-share = Share
page-today = Today
page-two-saves = Two Saves

about-rules = Rules of { $game }
about-controls = Controls
about-credits = Credits
about-type = Type
about-type-credit = Atkinson Hyperlegible Next, by the Braille Institute (OFL); Noto, by the Noto Project Authors (OFL); Phosphor Icons (MIT).
about-sound = Sound
about-sound-credit = Our own, synthesised as you play.
about-code = Code
about-code-credit = Model-written in Rust, on Bevy and egui. MIT or Apache 2.0.
about-version = Version { $version }
about-source = Source code
about-author = Author

more-games-help = Whatever you leave is saved, and waits for you.

play-code-help = Paste a code or a link from a friend or a teacher, to play the same round. A round that is under way will wait for you.
play-code-field = Code or link

share-help = Hand this in to a teacher as your result, or send it to a friend: they can play the same round, and then see your result beside theirs.
share-name = Name in the code

players-logs-out = Choosing another player logs this account out.
players-now = Playing now
players-name-is-on = This name is on your { $tally }.
players-others = Somebody else
players-new-name = A new player's name
players-add = Add
players-help = Each player has their own games, settings and try at the daily.
players-edit = { $name } has { $tally }. If you are { $name } too, they can be added to { $player }'s. Either way { $name } leaves the list, and that cannot be undone.
players-take-over = Add to My Games
players-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}

previous-delete = Delete "{ $title }" of { $date } from this device?
previous-empty = No games yet
previous-empty-help = Every round that you play is kept here, won or not.
previous-total = { $count ->
    [one] { $count } game. Choose one to see how it went.
   *[other] { $count } games. Choose one to see how it went.
}
previous-total-waiting = { $count ->
    [one] { $count } game, and { $waiting } to finish. Choose one to see how it went.
   *[other] { $count } games, and { $waiting } to finish. Choose one to see how it went.
}
previous-unfinished = Unfinished
previous-unfinished-game = Unfinished: { $game }
previous-lost = Lost
previous-unranked = Unranked
previous-replay = View Replay

saved-games-delete = Delete "{ $name }" from this device?
saved-games-empty = No saved games yet
saved-games-empty-help = A game is saved from your first move in it.
saved-games-help = Choose one to play it. A new game leaves the others as they are.
saved-games-unranked = { $name } (unranked)
saved-games-new = Begin a New Game

scores-everyone = Everyone
scores-today = Everyone Today
scores-device = This Device
scores-empty = No scores yet
scores-empty-help = The best will be listed here.
scores-name = NAME
scores-time = TIME
scores-date = DATE
scores-titled = { $title }: { $score }
