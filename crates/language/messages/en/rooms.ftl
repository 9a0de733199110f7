room-join-tab = Join
room-host-tab = Host
room-own-tab = My Rooms
room-played-alone = This game is played alone. Open Geo Vermonter or Words with Myself to host a room.
room-digits = The room's six digits
room-number = Room number
room-go-on-as = Go On as { $name }
room-your-name = Your name, which the others will see
room-another-name = Or give another name
room-join = Join the Room
room-kept-for = A room and its report are kept for 30 days, and homework for 30 after it closes.
room-invitation =
    Go to { $site }
    and press Play Together

room-host-other-map = For another, choose its map first, or open a room from Lessons.
room-host-format = How
room-host-together = Together
room-host-together-help = Everyone plays each round at once. It moves on by itself.
room-host-duel = Duel
room-host-duel-help = The worse guess costs health. After the first guess, 15 seconds are left.
room-host-teams = Teams
room-host-teams-help = { $count } teams, filled in turn. A team scores its players' mean.
room-host-own-pace = Own Pace
room-host-own-pace-help = { $count ->
    [one] For homework: no clock, and open for { $count } day.
   *[other] For homework: no clock, and open for { $count } days.
}
room-host-days = Days
room-host-question = Question
room-host-surface = Players look at
room-host-imagery = Imagery
room-host-rounds = Rounds
room-host-rounds-chosen = Rounds: { $rounds }
room-host-time = Time for each
room-host-plays = I play too
room-host-open = Open the Room

room-start = Start
room-next = Next
room-go-on = Go On
room-reveal = Reveal
room-rematch = Rematch
room-manage = Manage
room-leave = Leave the Room
room-leave-short = Leave
room-you-are-in = You are in room { $number }: { $title }.
room-locked = Locked
room-hide-standings = Hide standings
room-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
room-rounds-done = { $done } of { $all }
room-their-name = Their name
room-remove = Remove
room-rename = Rename
room-close-now = Close Now
room-close-question = Close this homework now? It cannot be opened again.
room-close-no = Keep It Open
room-close-yes = Close It
room-delete = Delete the Room
room-delete-question = Delete this room and its report from the server, for everyone?

room-joining = Joining the room
room-one-moment = One moment.
room-so-far = { $count ->
    [one] { $count } player so far.
   *[other] { $count } players so far.
}
room-welcome = You are in, { $name }
room-waiting = Waiting for the host to start.
room-waiting-in-team = Waiting for the host to start. You are in { $team }.
room-round = Round { $round } of { $all }
room-duel-round = Round { $round }, damage ×{ $damage }
room-get-ready = Get ready.
room-open-own-pace = { $count ->
    [one] Open, at each player's own pace. { $count } player so far.
   *[other] Open, at each player's own pace. { $count } players so far.
}
room-answer-saved = Your answer is saved
room-answer-waits = It will be sent when the server is back.
room-answer-in = Your answer is in
room-answered = { $count } of { $all } have answered.
room-the-answer = { $round }: the answer
room-points = You have { $points } points.
room-points-place = You have { $points } points, in place { $place }.
room-health = You have { $health } health.
room-health-place = You have { $health } health, in place { $place }.
room-winner = { $name } wins
room-over = Game over
room-handed-in = All done, and handed in
room-closed = Closed: you did { $done } of { $all }
room-retrying = { $cause } Trying again…
room-latecomers = Latecomers can still join room { $number }.
room-paused = Paused by the host
room-going-on = Going on in { $seconds } s
room-time-left = Time left

room-team-maple = Team Maple
room-team-birch = Team Birch
room-team-pine = Team Pine
room-team-cedar = Team Cedar
room-team-aspen = Team Aspen
room-team-oak = Team Oak
room-and-more = and { $more } more
room-out = out
room-standings-hidden = The host has hidden the standings.
room-column-health = HEALTH
room-column-total = TOTAL
room-column-round = ROUND

room-report-fetching = Fetching the report…
room-report-pupils = By Pupil
room-report-places = By Place
room-report-confusions = Confused
room-report-empty = Nothing yet
room-report-empty-help = Each round is added once it is revealed.
room-report-save = Save as CSV
room-report-round = R{ $round }
room-report-mean = MEAN
room-report-miss = MEDIAN MISS
room-report-first = FIRST GUESS
room-report-played = PLAYED
room-report-right = { $count } right
room-report-no-confusions = Nothing was taken for anything else.
room-report-confusion = { $answer } taken for { $guess }
