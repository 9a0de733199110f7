### Geo Vermonter's rules: a replay's lines, titles, refusals and lessons.

cause-stepped-north = Stepped north
cause-stepped-east = Stepped east
cause-stepped-south = Stepped south
cause-stepped-west = Stepped west
cause-returned = Returned to the start
cause-guessed = Guessed { $country }
cause-guessed-county = Guessed { $name } County
cause-guessed-parish = Guessed { $name } Parish
cause-gave-up = Gave up
cause-looked = Looked from higher up
cause-asked-third = Asked which third
cause-next-round = Began the next round
cause-went-to-view = Went to view { $count }
cause-dropped-pin = Dropped a pin
cause-out-of-time = Ran out of time

## Towns of Vermont that have a country's name.

cause-guessed-georgia = Guessed Georgia
cause-guessed-jamaica = Guessed Jamaica
cause-guessed-peru = Guessed Peru

## The maze's replay shares the steps above, and would otherwise be in two languages.

cause-waited = Waited
cause-lights-on = Turned the lights on
cause-lights-off = Turned the lights off

cause-title-pins = Pins in { $country }
cause-title-streak = A streak in { $country }
cause-title-where = Where in { $country }?
cause-title-county = { $name } County
cause-title-parish = { $name } Parish
cause-former-town = a former town
cause-another-place = Another place

cause-round-over = The round is over.
cause-round-not-over = The round is not over yet.
cause-at-start = You are at the start already.
cause-ruled-out = You have already ruled out { $name }.
cause-ruled-out-county = You have already ruled out { $name } County.
cause-wrong-kind = That is not the kind of place that this round asks for.
cause-no-clue = That clue is not on offer.
cause-clue-too-dear = You have too few points for that clue.
cause-no-walking = There is no walking in this round.
cause-walked-far = That is as far as you can walk, unless you zoom out.
cause-no-view = That view is not on offer.
cause-looked-enough = You have looked around 400 times. It is time to guess.
cause-time-up = The time is up.
cause-pins-unranked = Pins are ranked only with the standard settings.
cause-map-unranked = Only a round on one of the server's built-in maps is ranked.
cause-spot-outside = { $position } is outside Vermont; a spot is a latitude and a longitude, as in 44.26,-72.58
cause-spots-unsuited = its spots do not suit its challenge
cause-spot-far = a spot is far from Vermont
cause-terms-too-large = its map, zooms or notes are past their limits

cause-lesson-empty = add a place first
cause-lesson-full = a lesson has at most 20 places
cause-lesson-outside = that place is outside { $country }
cause-lesson-notes-long = the notes are too long to fit in a link; shorten some
cause-lesson-newer = the lesson was made by a newer version of the game
cause-lesson-damaged = the lesson's file is damaged or cut short
cause-results-too-large = This is over the limit of 500 kB.
cause-results-no-result = this code is a tour to play, and holds no result
cause-results-other-spots = this result is of other spots than the rest
cause-pupil-second-try = { $name } (second try)
cause-pupil-chart = { $name } (chart)
cause-pupil-chart-second-try = { $name } (chart, second try)
