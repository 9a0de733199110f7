### Model-translated.

progress-title = Progrès
progress-practise = { $nouns } : travailler mes points faibles
progress-first-guess = Réussite du premier coup
progress-key = Plus c’est foncé, plus c’est fréquent. En blanc : les { $nouns } encore à découvrir.
progress-empty = Rien à montrer pour l’instant
progress-empty-advice = Jouez quelques manches, et voyez les { $nouns } que vous connaissez.
progress-scores = Vos scores, par dizaines
progress-histogram = Manches par score : { $bars }
progress-bar = { $rounds } à partir de { $score }
progress-confusions = { $nouns } que vous confondez
progress-no-confusions = Rien pour l’instant.
progress-taken-for = { $answer }, confusion avec { $guess }
progress-no-pins = Pas encore d’épingles
progress-no-pins-advice = Placez-en quelques-unes, et voyez vos écarts diminuer.
progress-mean-miss = Votre écart moyen est de { $distance }
progress-mean-of = { $count ->
    [one] Pour votre dernière épingle, sur { $all } en tout.
   *[other] Pour vos { $count } dernières épingles, sur { $all } en tout.
}
progress-plot = L’écart moyen au fil du temps, de { $first } à { $latest }
progress-plot-title = Écart moyen, selon les épingles placées
progress-towns-found = Municipalités trouvées : { $found } sur { $all }
progress-towns-advice = Pour en trouver une, nommez-la dans une manche Municipalité, ou placez une épingle à moins de 5 km (3 milles). Vous en avez visité { $visited }.
progress-towns-of-county = { $county } : { $found } sur { $all }
