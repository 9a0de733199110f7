progress-title = Progress
progress-practise = Practice: My Weak { $nouns }
progress-first-guess = Named at the first guess
progress-key = The darker, the more often. Blank { $nouns } have not come up yet.
progress-empty = Nothing to show yet
progress-empty-advice = Play a few rounds, and see which { $nouns } you know.
progress-scores = Your scores, in tens
progress-histogram = Rounds by score: { $bars }
progress-bar = { $rounds } from { $score }
progress-confusions = { $nouns } that you confuse
progress-no-confusions = None so far.
progress-taken-for = { $answer } taken for { $guess }
progress-no-pins = No pins yet
progress-no-pins-advice = Drop a few, and watch your misses shrink.
progress-mean-miss = Your mean miss is { $distance }
progress-mean-of = { $count ->
    [one] Over your last { $count } pin, of { $all } in all.
   *[other] Over your last { $count } pins, of { $all } in all.
}
progress-plot = The mean miss over time, from { $first } to { $latest }
progress-plot-title = Mean miss, by pins dropped
progress-towns-found = { $found } of { $all } towns found
progress-towns-advice = Find one by naming it in a Town round, or with a pin within 5 km (3 miles). You have been to { $visited }.
progress-towns-of-county = { $county }: { $found } of { $all }
