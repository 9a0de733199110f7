dailies-today = Day { $number }: the same for everyone, with one ranked try at each. New ones in { $hours } h { $minutes } min.
dailies-done = Done, with a score of { $score }.
dailies-played = Played.
dailies-not-played = Not played yet.
dailies-streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
dailies-play-title = Play { $title }
dailies-calendar = Calendar
dailies-calendar-title = Calendar of { $title }

dailies-change-player = Change Player
dailies-one-try = { $name } has one ranked try a day at { $title }.
dailies-score = Daily #{ $number }: score { $score }
dailies-play = Play Daily #{ $number }
dailies-legend = A tick is a ranked win, a cross a ranked loss, and a dot any other play. Choose a past day to practise on it.
dailies-earlier = Earlier month
dailies-later = Later month
dailies-day-won = A ranked win
dailies-day-lost = A ranked loss
dailies-day-played = Played
dailies-sunday = Sun
dailies-monday = Mon
dailies-tuesday = Tue
dailies-wednesday = Wed
dailies-thursday = Thu
dailies-friday = Fri
dailies-saturday = Sat

dailies-result = { $title } daily #{ $number } ({ $day })
dailies-in-a-row = { $days } days in a row
