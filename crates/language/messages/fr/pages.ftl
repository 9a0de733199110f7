### Model-translated.

nav-region = Pages
nav-home = Retour à { $game }

page-about = À propos
page-account = Compte
page-daily = Défi du jour
page-high-scores = Records
page-more = Plus
page-more-games = Autres jeux
page-play-a-code = Jouer un code
page-play-together = Jouer ensemble
page-player = Joueur
page-players = Qui joue ?
page-previous = Parties passées
page-report = Rapport
page-room = Salle
page-saved-data = Données enregistrées
page-saved-games = Parties enregistrées
page-settings = Réglages
page-share = Partager
page-today = Aujourd’hui
page-two-saves = Deux parties

about-rules = Règles : { $game }
about-controls = Commandes
about-credits = Crédits
about-type = Polices
about-type-credit = Atkinson Hyperlegible Next, du Braille Institute (OFL) ; Noto, des Noto Project Authors (OFL) ; Phosphor Icons (MIT).
about-sound = Son
about-sound-credit = Le nôtre, synthétisé pendant que vous jouez.
about-code = Code
about-code-credit = Écrit en Rust par un modèle, avec Bevy et egui. MIT ou Apache 2.0.
about-version = Version { $version }
about-source = Code source
about-author = Auteur

more-games-help = Ce que vous quittez est enregistré et vous attend.

play-code-help = Collez le code ou le lien d’un ami ou d’un enseignant pour jouer la même manche. Une manche en cours vous attendra.
play-code-field = Code ou lien

share-help = Remettez ceci à votre enseignant comme résultat, ou envoyez-le à un ami : il pourra jouer la même manche, puis voir votre résultat à côté du sien.
share-name = Nom dans le code

players-logs-out = Choisir un autre joueur déconnecte ce compte.
players-now = En train de jouer
players-name-is-on = Ce nom figure sur ce que vous avez joué : { $tally }.
players-others = Quelqu’un d’autre
players-new-name = Nom d’un nouveau joueur
players-add = Ajouter
players-help = Chaque joueur a ses parties, ses réglages et son essai au défi du jour.
players-edit = { $name } a { $tally }. Si vous êtes aussi { $name }, vous pouvez tout ajouter aux parties de { $player }. Dans les deux cas, { $name } quitte la liste, sans retour possible.
players-take-over = Ajouter à mes parties
players-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}

previous-delete = Supprimer « { $title } » du { $date } de cet appareil ?
previous-empty = Aucune partie pour l’instant
previous-empty-help = Chaque manche jouée est conservée ici, gagnée ou non.
previous-total = { $count ->
    [one] { $count } partie. Choisissez-en une pour voir son déroulement.
   *[other] { $count } parties. Choisissez-en une pour voir son déroulement.
}
previous-total-waiting = { $count ->
    [one] { $count } partie, et { $waiting } à terminer. Choisissez-en une pour voir son déroulement.
   *[other] { $count } parties, et { $waiting } à terminer. Choisissez-en une pour voir son déroulement.
}
previous-unfinished = Inachevée
previous-unfinished-game = Inachevée : { $game }
previous-lost = Perdue
previous-unranked = Sans rang
previous-replay = Revoir

saved-games-delete = Supprimer « { $name } » de cet appareil ?
saved-games-empty = Aucune partie enregistrée
saved-games-empty-help = Une partie est enregistrée dès votre premier coup.
saved-games-help = Choisissez-en une pour y jouer. Une nouvelle partie ne touche pas aux autres.
saved-games-unranked = { $name } (non classée)
saved-games-new = Nouvelle partie

scores-everyone = Tous
scores-today = Tous, aujourd’hui
scores-device = Cet appareil
scores-empty = Aucun score pour l’instant
scores-empty-help = Les meilleurs figureront ici.
scores-name = NOM
scores-time = TEMPS
scores-date = DATE
scores-titled = { $title } : { $score }
