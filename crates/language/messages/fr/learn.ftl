### Model-translated.

learn-title = Apprendre
learn-no-areas = Cette carte n’a pas de zones à apprendre. Choisissez-en d’abord une autre.
learn-counties = Comtés
learn-towns = Municipalités
learn-find-it = Trouver
learn-seats = Chefs-lieux
learn-capitals = Capitales
learn-known = Vous connaissez { $known } des { $all } { $nouns }. À revoir aujourd’hui : { $due }.
learn-start = Commencer le quiz
learn-print = Enregistrer une carte à imprimer
learn-blank = Muette
learn-numbered = Numéros
learn-lettered = Noms
