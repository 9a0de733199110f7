## The game, as the shell's pages tell of it.

vermonter-title = Geo Vermonter
vermonter-blurb = Dropped in Vermont, or anywhere: look around, and say where.
vermonter-rule-aim = You are dropped somewhere in Vermont, or on another map. Name the county of the spot where you started, or drop a pin on it.
vermonter-rule-naming = To name it, you begin with { $full } points. Each step costs { $step } and each wrong guess { $miss }; going back to the start is free. At 0 the round is lost.
vermonter-rule-challenges = Town asks for the town, and Burlington for the neighbourhood. The Daily is one spot for everyone; a Tour is five rounds and their total; a Streak goes on until your first miss.
vermonter-rule-clues = With clues on, a look from higher up costs { $look } and the third of the map { $third }, and each wrong guess tells roughly how far off it was.
vermonter-rule-pins = A pin earns up to { $most }, and the less the farther off it is. Walking is free for three steps each way. Zooming out lowers the most that you can earn, to { $ladder } in turn.
vermonter-rule-then = { $first }, then { $next }
vermonter-rule-chart = Without imagery you play a chart round: the same rules on a drawn map, ranked apart.
vermonter-key-enter = Enter
vermonter-key-arrows = Arrow keys
vermonter-key-space = Space
vermonter-key-escape = Esc
vermonter-key-pair = { $first } and { $second }
vermonter-control-start = Start a game, confirm a pin, or play again
vermonter-control-step = Step north, south, east or west; after a round, move the map
vermonter-control-return = Return to the start
vermonter-control-guess = Guess, or search the guessing map: type a few letters, then press Enter
vermonter-control-pins = Drop a Pin, from the first screen
vermonter-control-climb = With pins: zoom out, which costs points, and back in
vermonter-control-arrows = With pins: let the arrow keys move the pin, or walk again
vermonter-control-zoom = Zoom the guessing map, or the result's
vermonter-control-pause = Pause a replay; left and right step through it
vermonter-control-close = Close a dialog or a replay
vermonter-control-tab = Go from button to button; Enter presses it
vermonter-imagery = Imagery
vermonter-credit-imagery = The Vermont Imagery Program; USDA and USGS The National Map; Sentinel-2 cloudless by EOX (CC BY 4.0); the mapping agencies of Austria, Czechia, France, Japan, the Netherlands, Spain and Switzerland; Esri and its partners. Each is credited on its own pictures.
vermonter-credit-boundaries-title = Boundaries
vermonter-credit-boundaries = US Census Bureau and Natural Earth (public domain). Town lines: Vermont Center for Geographic Information (open data). Disputed lines are dashed, and no border is an opinion of ours.
vermonter-places = Places
vermonter-credit-places = US Census Bureau and Natural Earth (public domain); GeoNames (CC BY 4.0). Some village centres and the county facts are model-written.
vermonter-water = Water
vermonter-credit-water = Natural Earth; GSHHG (LGPL 3); © OpenStreetMap contributors (ODbL).
vermonter-credit-chart-title = The chart
vermonter-credit-chart = Roads and built-up areas are Natural Earth's, and the picture of the world is NASA's Blue Marble. Vermont's summits, rivers and small lakes, and Burlington's streets and unofficial neighbourhoods, are model-drawn and approximate; its relief and woods are an artist's impression.

## Kinds of round, and the lists of High Scores.

vermonter-tour = Tour
vermonter-county = County
vermonter-daily = Daily
vermonter-town = Town
vermonter-burlington = Burlington
vermonter-pins = Pins
vermonter-daily-pins = Daily Pins
vermonter-streak = Streak
vermonter-name-it = Name It
vermonter-room-pins = Drop a pin
vermonter-room-names = Name it
vermonter-heading-score = SCORE
vermonter-heading-moves = MOVES
vermonter-chart = Chart
vermonter-with-clues = { $surface }, with clues
vermonter-own-map = Own Map
vermonter-pins-of-map = { $map } Pins
vermonter-part-of = { $part } of { $all }
vermonter-percent = { $percent }%

## Names of places. A language that has no one article for every map leaves it out, and its
## sentences need none.

vermonter-world = World
vermonter-the-world = the world
vermonter-the-map = the { $name }
vermonter-county-named = { $name } County
vermonter-near-place = near { $name }

## Counts.

vermonter-points = { $count ->
    [one] { $figure } point
   *[other] { $figure } points
}
vermonter-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
vermonter-zooms-out = { $count ->
    [one] { $count } zoom out
   *[other] { $count } zooms out
}
vermonter-wrong-guesses = { $count ->
    [one] { $count } wrong guess
   *[other] { $count } wrong guesses
}

## The first screen. A noun is a map's word for its areas, and may be of any gender.

vermonter-where = Where in { $map } are you?
vermonter-first-time = You land on a secret spot. Look around, then name it or pin it.
vermonter-resume = Resume Your Earlier Round
vermonter-start = Start a Game
vermonter-drop-a-pin = Drop a Pin
vermonter-today = Today
vermonter-about-pins = Five spots. Pin each on a map: the nearer, the more points. Zooming out costs some.
vermonter-about-own-pins = { $count ->
    [one] { $count } spot with your own options, so unranked.
   *[other] { $count } spots with your own options, so unranked.
}
vermonter-about-today = The day's rounds, the same for everyone.
vermonter-about-town = Name the town: one of all 256, from its village where it has one. Clues are on.
vermonter-about-burlington = Name one of Burlington's six neighbourhoods, on our own unofficial map.
vermonter-about-daily = The same village for everyone today, and one ranked try. Clues are on.
vermonter-about-tour = Name the { $noun } five times in a row, ranked by the total.
vermonter-about-streak = Name the { $noun } again and again, until your first miss.
vermonter-about-launched-pins = Pins, as the game was started with them.
vermonter-about-daily-pins = Today's five pins, and one ranked try.
vermonter-about-naming = Name the { $noun } that you land in. Of { $full } points, a step costs { $step } and a miss { $miss }.
vermonter-maps = Maps
vermonter-map-in-use = Map: { $map }
vermonter-play-together = Play Together
vermonter-what-to-play = What to play
vermonter-calendar = Calendar and Streak
vermonter-village-starts = Village starts
vermonter-clues = Clues

## Waiting for imagery or a map.

vermonter-starts-when-it-comes = The round starts when it comes.
vermonter-set-on-imagery = This is set on imagery, and starts when that comes.
vermonter-tried-again = It is being tried again.
vermonter-play-on-chart = Play on the Chart
vermonter-played-on-chart = Rounds are played on a drawn map.
vermonter-out-of-reach = Imagery is out of reach
vermonter-chart-chosen = Drawn chart chosen in Settings
vermonter-looking-for-imagery = Looking for imagery…
vermonter-try-again = Try Again
vermonter-map-failed = This map cannot be opened
vermonter-its-map-failed = its map cannot be opened, since { $cause }
vermonter-the-map-failed = the map cannot be opened, since { $cause }
vermonter-opening-map = Opening the map…
vermonter-map-is-kept = It is kept for next time.
vermonter-map-not-open = The map is not open yet.
vermonter-cancel = Cancel

## Over the map, in a round.

vermonter-daily-number = Daily #{ $number } · { $day }
vermonter-streak-so-far = Streak: { $length }
vermonter-round-of = Round { $round } of { $rounds }
vermonter-time-paused = { $time }, paused
vermonter-chart-round = Chart round: this map is drawn
vermonter-imagery-failed = Imagery has failed: { $cause }. Trying again… Until it is back, steps are paused and cost nothing.
vermonter-loading-imagery = Loading imagery…
vermonter-looking = A few seconds from higher up
vermonter-nothing-higher = There is no imagery from higher up just now. That cost nothing.
vermonter-wrong-guess = Wrong! It is not { $guess }. Minus { $cost }.
vermonter-hint-third = The start is in the { $third } third of { $map }
vermonter-hint-miss = The start is { $distance } { $direction } of { $guess }
vermonter-direction = { $way }
vermonter-start-pin = Start

## The panel.

vermonter-score = Score
vermonter-so-far = So far
vermonter-tour-total = Tour total { $total }
vermonter-total = Total { $total }
vermonter-latitude = Latitude
vermonter-longitude = Longitude
vermonter-near = Near
vermonter-unknown = unknown
vermonter-north = North
vermonter-west = West
vermonter-return = Return
vermonter-east = East
vermonter-south = South
vermonter-guess-the-spot = Guess the Spot
vermonter-give-up = I Give Up!
vermonter-next-round = Next Round
vermonter-play-again = Play Again
vermonter-look-higher = Look higher
vermonter-which-third = Which third
vermonter-look = Look
vermonter-third = Third

## Naming the area.

vermonter-question = What { $noun } are we in?
vermonter-names-not-listed = this round's map is not open, so its names cannot be listed
vermonter-guess-costs = This is about your starting spot, the red pin. A wrong guess costs { $cost }. You have { $points }.
vermonter-guess-ends-streak = This is about your starting spot, the red pin. A wrong guess ends your streak. You have { $points }.
vermonter-guess = Guess
vermonter-filter = Filter
vermonter-type-to-filter = Type to filter
vermonter-nothing-found = Nothing has that name.
vermonter-type-for-rest = Type a few letters to find the rest.
vermonter-ruled-out = Ruled out

## A plain map of areas.

vermonter-map-of = Map of { $map }
vermonter-map-of-burlington = Unofficial map of Burlington
vermonter-unofficial =
    Unofficial,
    model-drawn
vermonter-from-the-north = Number { $number } from the north
vermonter-area-known = { $name }: { $percent }%
vermonter-area-is-not = Not { $name }
vermonter-it-was = It was { $answer }

## Pins.

vermonter-pin-options = Pin Options
vermonter-open-the-map = Open the Map
vermonter-place-your-pin = Place your pin
vermonter-look-around = Look Around
vermonter-up-to = Up to
vermonter-most-to-earn = The most that this round can earn
vermonter-view-of = View { $view } of { $views }
vermonter-zoom-in = Zoom In
vermonter-zoom-out = Zoom Out
vermonter-guessing-map = Guessing map. Search for a place, or press M and move the pin with the arrow keys.
vermonter-arrows-move-pin = Arrows move the pin, + and - zoom. M: walk
vermonter-search-the-map = Search the map
vermonter-search-for-place = Search for a place
vermonter-rounds = Rounds
vermonter-rounds-chosen = Rounds: { $rounds }
vermonter-time-for-each = Time for each
vermonter-no-time-limit = None
vermonter-walking = Walking
vermonter-free-walking = Free walking
vermonter-no-moving = No moving
vermonter-starts = Starts
vermonter-settlements = Settlements
vermonter-wilderness = Wilderness
vermonter-is-standard = These are the standard settings, which are ranked.
vermonter-is-not-standard = Only the standard settings are ranked.
vermonter-standard = Standard

## The end of a round.

vermonter-answer = It was { $answer }.
vermonter-away = { $distance } away
vermonter-pin-earned = { $distance } away: { $points }
vermonter-correct = Correct!
vermonter-you-win = You win! { $points }.
vermonter-gave-up = You gave up
vermonter-out-of-time = Out of time
vermonter-wrong = Wrong!
vermonter-out-of-points = Out of points
vermonter-last-round = Last round: { $how }. It was { $answer }.
vermonter-lesson-complete = Lesson complete
vermonter-tour-complete = Tour complete
vermonter-streak-ends = Your streak ends at { $length }
vermonter-total-so-far = { $stage }: { $points } so far
vermonter-total-in-all = { $points } in all
vermonter-friend-had = { $name } had { $points }
vermonter-friend-had-streak = { $name } had a streak of { $length }
vermonter-versus = vs { $score }
vermonter-no-pin = no pin
vermonter-your-pin = Your pin
vermonter-the-spot = The spot
vermonter-your-trail = Your trail
vermonter-two-trails =
    Dots: your trail
    Line: { $name }
vermonter-explored-map = Map. The arrow keys move it, and plus and minus zoom.
vermonter-go-to-spot = Go to the spot
vermonter-result-code = Result Code
vermonter-share = Share
vermonter-finish-later = Finish Later
vermonter-replay = Replay
vermonter-view-replay = View Replay
vermonter-facts = Facts
vermonter-done = Done
vermonter-back-to-first = Back to the first screen
vermonter-daily-result = Daily Result and Streak
vermonter-hard-one = A hard one? Try village starts, or clues.
vermonter-play-it-again = Play It Again
vermonter-close-replay = Close Replay

## What is at the spot.

vermonter-facts-title = What Is There
vermonter-what-is-there = What is there
vermonter-spot-was = The spot was
vermonter-miss = { $distance } { $direction } of { $guess }
vermonter-fact = { $name }:
vermonter-place = Place
vermonter-summit = Summit
vermonter-right-here = { $name }, right here
vermonter-place-away = { $name }, { $distance } away
vermonter-people = population { $figure }
vermonter-about-area = About { $name }
vermonter-seat = Seat
vermonter-largest-places = Largest places
vermonter-neighbours = Neighbours
vermonter-capital = Capital
vermonter-population = Population
vermonter-main-places = Main places

## For the window's title and screen readers.

vermonter-news-ready = Ready to start.
vermonter-news-replay = Replay. { $progress }.
vermonter-news-score = Score { $score }.
vermonter-news-total = Total { $total }.
vermonter-news-pin = Your pin was { $distance } away. It was { $answer }.
vermonter-news-won = Correct! You win! It was { $answer }.
vermonter-news-out-of-time = Out of time. It was { $answer }.
vermonter-news-lost = Round lost. It was { $answer }.
vermonter-news-stake = Up to { $points }.
vermonter-news-pin-placed = Your pin is placed.
vermonter-news-question = What { $noun } are we in?
