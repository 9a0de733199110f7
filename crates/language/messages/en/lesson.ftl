lesson-list-title = Lessons
lesson-empty = No lessons yet
lesson-empty-advice = Choose the places, hand out one link, and read the class's results here.
lesson-new = New Lesson
lesson-new-on-map = New Lesson: { $map }
lesson-first-title = Where in { $map }?
lesson-open-file = Open a File
lesson-copy = Copy
lesson-copy-title = { $title } (copy)
lesson-delete = Delete
lesson-delete-question = Delete "{ $title }" and its results?
lesson-deleted = that lesson has been deleted
lesson-all = All Lessons
lesson-tab-setup = Setup
lesson-tab-hand-out = Hand Out
lesson-tab-results = Results
lesson-back = Back to the Lesson

## Its places.

lesson-random = Random
lesson-pick-on-map = Pick on Map
lesson-import = Import
lesson-add-file = Add to the Lesson
lesson-left-out = { $count ->
    [one] { $count } place was left out, beginning with { $name }: { $cause }
   *[other] { $count } places were left out, beginning with { $name }: { $cause }
}
lesson-remove = Remove
lesson-swap = Swap for another
lesson-later = Later
lesson-earlier = Earlier
lesson-note = Note after place { $number }
lesson-note-hint = A note to show after it, if you like
lesson-pick = Pick the places
lesson-pick-advice = Zoom in, and click or tap each place.
lesson-remove-last = Remove the Last

## How they are asked about.

lesson-title = Title
lesson-question = Question
lesson-name-the = Name the { $noun }
lesson-surface = Pupils look at
lesson-chart = Drawn chart
lesson-off = Off
lesson-on = On
lesson-time = Time at each place

## Handing it out.

lesson-preview = Preview
lesson-answer-key = Answer Key
lesson-save-file = Save as a File
lesson-play-live = Play It Live, in a Room
lesson-by-file = Your own map is too large for a link, so give out the file. Each pupil drops it on the game, gives their name and plays. At the end they press Hand In, and send you a code.
lesson-by-link = Each pupil opens this link, or scans it, gives their name and plays. At the end they press Hand In, and send you a code.
lesson-by-code = Each pupil pastes this into Play a Code, gives their name and plays. At the end they press Hand In, and send you a code.

## The results.

lesson-class-number = Class { $number }
lesson-unnamed = Unnamed
lesson-another-class = Another Class
lesson-class-name = The class's name
lesson-paste-codes = Paste all the result codes here, in any order. Other text between them does no harm.
lesson-codes = Result codes
lesson-more-problems = and { $more } more
lesson-other-places = these results are of other places than the lesson has now
lesson-copy-table = Copy for a Spreadsheet
lesson-save-csv = Save as CSV
lesson-heading-name = NAME
lesson-heading-total = TOTAL
lesson-heading-time = TIME
lesson-heading-round = R{ $round }
lesson-heading-far-off = PINNED FAR OFF
lesson-heading-missed = MISSED AT THE FIRST GUESS
lesson-heading-by = BY
lesson-pupil-again = { $name } (second try)
lesson-pupil-on-chart = { $name } (chart)
lesson-pupil-on-chart-again = { $name } (chart, second try)

## For a pupil.

lesson-join = Your Lesson
lesson-extent = { $count ->
    [one] { $count } place in { $map }.
   *[other] { $count } places in { $map }.
}
lesson-task-pin = At each, look around and drop a pin where you think it is.
lesson-task-name = At each, look around and name its { $noun }.
lesson-time-limit = You have { $seconds } seconds at each.
lesson-name-caption = Your name, for your teacher
lesson-your-name = Your name
lesson-begin = Begin
lesson-hand-in = Hand In
lesson-pupil-score = { $name }: { $points }
lesson-send-code = Copy this code, and send it to your teacher. It stays under Previous Games too.
lesson-leave = Leave the Lesson
