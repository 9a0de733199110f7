### Model-translated.

dailies-today = Jour { $number } : les mêmes défis pour tous, avec un essai classé pour chacun. Les prochains dans { $hours } h { $minutes } min.
dailies-done = Terminé, avec un score de { $score }.
dailies-played = Joué.
dailies-not-played = Pas encore joué.
dailies-streak = { $count ->
    [one] Série : { $count } jour
   *[other] Série : { $count } jours
}
dailies-play-title = Jouer : { $title }
dailies-calendar = Calendrier
dailies-calendar-title = Calendrier : { $title }

dailies-change-player = Changer de joueur
dailies-one-try = { $name } a un essai classé par jour à « { $title } ».
dailies-score = Défi nº { $number } : score de { $score }
dailies-play = Jouer le défi nº { $number }
dailies-legend = Une coche marque une victoire classée, une croix une défaite classée, et un point toute autre partie. Choisissez un jour passé pour vous entraîner.
dailies-earlier = Mois précédent
dailies-later = Mois suivant
dailies-day-won = Victoire classée
dailies-day-lost = Défaite classée
dailies-day-played = Joué
dailies-sunday = dim.
dailies-monday = lun.
dailies-tuesday = mar.
dailies-wednesday = mer.
dailies-thursday = jeu.
dailies-friday = ven.
dailies-saturday = sam.

dailies-result = { $title }, défi du jour nº { $number } ({ $day })
dailies-in-a-row = { $days } jours de suite
