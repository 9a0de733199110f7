### Model-translated.

vermonter-title = Geo Vermonter
vermonter-blurb = Au Vermont, ou n’importe où : regardez autour de vous, et dites où vous êtes.
vermonter-rule-aim = Vous atterrissez quelque part au Vermont, ou sur une autre carte. Nommez le comté de votre point de départ, ou placez-y une épingle.
vermonter-rule-naming = Pour le nommer, vous partez avec { $full } points. Chaque pas coûte { $step } et chaque erreur { $miss } ; revenir au départ est gratuit. À 0, la manche est perdue.
vermonter-rule-challenges = Municipalité demande la municipalité, et Burlington le quartier. Le défi du jour est un même lieu pour tout le monde ; une tournée compte cinq manches et leur total ; une série dure jusqu’à votre première erreur.
vermonter-rule-clues = Avec les indices, une vue de plus haut coûte { $look } et le tiers de la carte { $third }, et chaque erreur indique à peu près la distance.
vermonter-rule-pins = Une épingle rapporte jusqu’à { $most } points, et d’autant moins qu’elle est loin. Marcher est gratuit sur trois pas dans chaque direction. Chaque zoom arrière abaisse le maximum : { $ladder }.
vermonter-rule-then = { $first }, puis { $next }
vermonter-rule-chart = Sans images aériennes, vous jouez sur une carte dessinée : mêmes règles, classement à part.
vermonter-key-enter = Entrée
vermonter-key-arrows = Flèches
vermonter-key-space = Espace
vermonter-key-escape = Échap
vermonter-key-pair = { $first } et { $second }
vermonter-control-start = Commencer une partie, confirmer une épingle ou rejouer
vermonter-control-step = Faire un pas au nord, au sud, à l’est ou à l’ouest ; après une manche, déplacer la carte
vermonter-control-return = Revenir au départ
vermonter-control-guess = Deviner, ou chercher sur la carte de réponse : tapez quelques lettres, puis Entrée
vermonter-control-pins = Placer une épingle, depuis le premier écran
vermonter-control-climb = Avec les épingles : zoom arrière, qui coûte des points, et zoom avant
vermonter-control-arrows = Avec les épingles : déplacer l’épingle avec les flèches, ou marcher de nouveau
vermonter-control-zoom = Zoomer sur la carte de réponse, ou sur celle du résultat
vermonter-control-pause = Mettre en pause une partie revue ; gauche et droite la parcourent
vermonter-control-close = Fermer une fenêtre ou une partie revue
vermonter-control-tab = Passer d’un bouton à l’autre ; Entrée l’active
vermonter-imagery = Images aériennes
vermonter-credit-imagery = Le Vermont Imagery Program ; USDA et USGS The National Map ; Sentinel-2 cloudless par EOX (CC BY 4.0) ; les instituts géographiques d’Autriche, de Tchéquie, de France, du Japon, des Pays-Bas, d’Espagne et de Suisse ; Esri et ses partenaires. Chaque source est citée sur ses images.
vermonter-credit-boundaries-title = Limites
vermonter-credit-boundaries = US Census Bureau et Natural Earth (domaine public). Limites municipales : Vermont Center for Geographic Information (données ouvertes). Les limites contestées sont en tirets, et aucune frontière n’exprime notre opinion.
vermonter-places = Lieux
vermonter-credit-places = US Census Bureau et Natural Earth (domaine public) ; GeoNames (CC BY 4.0). Certains centres de village et les renseignements sur les comtés sont écrits par un modèle.
vermonter-water = Eau
vermonter-credit-water = Natural Earth ; GSHHG (LGPL 3) ; © les contributeurs d’OpenStreetMap (ODbL).
vermonter-credit-chart-title = La carte dessinée
vermonter-credit-chart = Les routes et les zones bâties viennent de Natural Earth, et l’image du monde est la Blue Marble de la NASA. Les sommets, rivières et petits lacs du Vermont, ainsi que les rues et les quartiers non officiels de Burlington, sont dessinés par un modèle et approximatifs ; le relief et les bois sont une vue d’artiste.

vermonter-tour = Tournée
vermonter-county = Comté
vermonter-daily = Du jour
vermonter-town = Municipalité
vermonter-burlington = Burlington
vermonter-pins = Épingles
vermonter-daily-pins = Épingles du jour
vermonter-streak = Série
vermonter-name-it = Nommer
vermonter-room-pins = Placer une épingle
vermonter-room-names = Nommer
vermonter-heading-score = SCORE
vermonter-heading-moves = PAS
vermonter-chart = Carte dessinée
vermonter-with-clues = { $surface }, avec indices
vermonter-own-map = Carte personnelle
vermonter-pins-of-map = Épingles : { $map }
vermonter-part-of = { $part } sur { $all }
vermonter-percent = { $percent } %

vermonter-world = Monde
vermonter-the-world = Monde
vermonter-the-map = { $name }
vermonter-county-named = { $name ->
    [Addison] Comté d’Addison
    [Essex] Comté d’Essex
    [Orange] Comté d’Orange
    [Orleans] Comté d’Orleans
   *[other] Comté de { $name }
}
vermonter-near-place = vers { $name }

vermonter-points = { $count ->
    [one] { $figure } point
   *[other] { $figure } points
}
vermonter-steps = { $count } pas
vermonter-zooms-out = { $count ->
    [one] { $count } zoom arrière
   *[other] { $count } zooms arrière
}
vermonter-wrong-guesses = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}

vermonter-where = { $map } : où êtes-vous ?
vermonter-first-time = Vous atterrissez en un lieu secret. Observez, puis nommez-le ou épinglez-le.
vermonter-resume = Reprendre votre manche
vermonter-start = Commencer
vermonter-drop-a-pin = Épingler
vermonter-today = Aujourd’hui
vermonter-about-pins = Cinq lieux à épingler sur une carte : plus c’est près, plus ça rapporte. Le zoom arrière coûte des points.
vermonter-about-own-pins = { $count ->
    [one] { $count } lieu avec vos options, donc hors classement.
   *[other] { $count } lieux avec vos options, donc hors classement.
}
vermonter-about-today = Les manches du jour, les mêmes pour tout le monde.
vermonter-about-town = Nommez la municipalité parmi les 256, depuis son village si elle en a un. Avec indices.
vermonter-about-burlington = Nommez l’un des six quartiers de Burlington, sur notre carte non officielle.
vermonter-about-daily = Le même village pour tout le monde aujourd’hui, et un seul essai classé. Avec indices.
vermonter-about-tour = Nommez votre { $noun } cinq fois de suite ; le total fait le classement.
vermonter-about-streak = Nommez votre { $noun } encore et encore, jusqu’à la première erreur.
vermonter-about-launched-pins = Des épingles, puisque le jeu a été lancé ainsi.
vermonter-about-daily-pins = Les cinq épingles du jour, et un seul essai classé.
vermonter-about-naming = Nommez votre { $noun } d’arrivée. Sur { $full } points, un pas coûte { $step } et une erreur { $miss }.
vermonter-maps = Cartes
vermonter-map-in-use = Carte : { $map }
vermonter-play-together = Jouer ensemble
vermonter-what-to-play = À quoi jouer
vermonter-calendar = Calendrier et série
vermonter-village-starts = Dans un village
vermonter-clues = Indices

vermonter-starts-when-it-comes = La manche commencera à leur arrivée.
vermonter-set-on-imagery = Ceci se joue sur images aériennes, et commencera à leur arrivée.
vermonter-tried-again = Un nouvel essai est en cours.
vermonter-play-on-chart = Carte dessinée
vermonter-played-on-chart = Les manches se jouent sur une carte dessinée.
vermonter-out-of-reach = Images aériennes inaccessibles
vermonter-chart-chosen = Carte dessinée choisie dans Réglages
vermonter-looking-for-imagery = Recherche d’images aériennes…
vermonter-try-again = Réessayer
vermonter-map-failed = Cette carte ne s’ouvre pas
vermonter-its-map-failed = sa carte ne s’ouvre pas : { $cause }
vermonter-the-map-failed = la carte ne s’ouvre pas : { $cause }
vermonter-opening-map = Ouverture de la carte…
vermonter-map-is-kept = Elle est conservée pour la prochaine fois.
vermonter-map-not-open = La carte n’est pas encore ouverte.
vermonter-cancel = Annuler

vermonter-daily-number = Défi du jour nº { $number } · { $day }
vermonter-streak-so-far = Série : { $length }
vermonter-round-of = Manche { $round } sur { $rounds }
vermonter-time-paused = { $time }, en pause
vermonter-chart-round = Manche sur carte dessinée
vermonter-imagery-failed = Les images aériennes manquent : { $cause }. Nouvel essai… D’ici leur retour, les pas sont suspendus et ne coûtent rien.
vermonter-loading-imagery = Chargement des images…
vermonter-looking = Quelques secondes de plus haut
vermonter-nothing-higher = Il n’y a pas d’images de plus haut pour l’instant. Cela n’a rien coûté.
vermonter-wrong-guess = Mauvaise réponse : { $guess }. Moins { $cost }.
vermonter-hint-third = { $third ->
    [northern] { $map } : le départ est dans le tiers nord
    [southern] { $map } : le départ est dans le tiers sud
   *[central] { $map } : le départ est dans le tiers central
}
vermonter-hint-miss = { $guess } : le départ est { $distance } plus { $direction }
vermonter-direction = { $way ->
    [north] au nord
    [north-east] au nord-est
    [east] à l’est
    [south-east] au sud-est
    [south] au sud
    [south-west] au sud-ouest
    [west] à l’ouest
   *[north-west] au nord-ouest
}
vermonter-start-pin = Départ

vermonter-score = Score
vermonter-so-far = Jusqu’ici
vermonter-tour-total = Total tournée { $total }
vermonter-total = Total { $total }
vermonter-latitude = Latitude
vermonter-longitude = Longitude
vermonter-near = Près de
vermonter-unknown = inconnu
vermonter-north = Nord
vermonter-west = Ouest
vermonter-return = Retour
vermonter-east = Est
vermonter-south = Sud
vermonter-guess-the-spot = Deviner le lieu
vermonter-give-up = J’abandonne !
vermonter-next-round = Manche suivante
vermonter-play-again = Rejouer
vermonter-look-higher = Plus haut
vermonter-which-third = Quel tiers
vermonter-look = Vue
vermonter-third = Tiers

vermonter-question = Nommez votre { $noun }
vermonter-names-not-listed = la carte de cette manche n’est pas ouverte, donc ses noms ne peuvent pas s’afficher
vermonter-guess-costs = Il s’agit de votre point de départ, l’épingle rouge. Une erreur coûte { $cost }. Vous avez { $points }.
vermonter-guess-ends-streak = Il s’agit de votre point de départ, l’épingle rouge. Une erreur met fin à votre série. Vous avez { $points }.
vermonter-guess = Deviner
vermonter-filter = Filtre
vermonter-type-to-filter = Tapez pour filtrer
vermonter-nothing-found = Rien ne porte ce nom.
vermonter-type-for-rest = Tapez quelques lettres pour trouver le reste.
vermonter-ruled-out = Réponse exclue

vermonter-map-of = Carte : { $map }
vermonter-map-of-burlington = Carte non officielle de Burlington
vermonter-unofficial =
    Non officielle,
    dessinée par
    un modèle
vermonter-from-the-north = Numéro { $number } en partant du nord
vermonter-area-known = { $name } : { $percent } %
vermonter-area-is-not = Réponse exclue : { $name }
vermonter-it-was = Réponse : { $answer }

vermonter-pin-options = Options
vermonter-open-the-map = Ouvrir la carte
vermonter-place-your-pin = Placez l’épingle
vermonter-look-around = Observer
vermonter-up-to = Jusqu’à
vermonter-most-to-earn = Le maximum que cette manche peut rapporter
vermonter-view-of = Vue { $view } sur { $views }
vermonter-zoom-in = Zoom avant
vermonter-zoom-out = Zoom arrière
vermonter-guessing-map = Carte de réponse. Cherchez un lieu, ou appuyez sur M et déplacez l’épingle avec les flèches.
vermonter-arrows-move-pin = Flèches : épingle. + et - : zoom. M : marcher
vermonter-search-the-map = Chercher sur la carte
vermonter-search-for-place = Cherchez un lieu
vermonter-rounds = Manches
vermonter-rounds-chosen = Manches : { $rounds }
vermonter-time-for-each = Temps par manche
vermonter-no-time-limit = Illimité
vermonter-walking = Marche
vermonter-free-walking = Marche libre
vermonter-no-moving = Sans bouger
vermonter-starts = Départs
vermonter-settlements = Lieux habités
vermonter-wilderness = Pleine nature
vermonter-is-standard = Ce sont les réglages standard, qui comptent au classement.
vermonter-is-not-standard = Seuls les réglages standard comptent au classement.
vermonter-standard = Standard

vermonter-answer = Réponse : { $answer }.
vermonter-away = À { $distance }
vermonter-pin-earned = À { $distance } : { $points }
vermonter-correct = Bonne réponse !
vermonter-you-win = Gagné ! { $points }.
vermonter-gave-up = Vous avez abandonné
vermonter-out-of-time = Temps écoulé
vermonter-wrong = Mauvaise réponse !
vermonter-out-of-points = Plus de points
vermonter-last-round = Dernière manche : { $how }. Réponse : { $answer }.
vermonter-lesson-complete = Leçon terminée
vermonter-tour-complete = Tournée terminée
vermonter-streak-ends = Votre série s’arrête à { $length }
vermonter-total-so-far = { $stage } : { $points } jusqu’ici
vermonter-total-in-all = { $points } en tout
vermonter-friend-had = { $name } a obtenu { $points }
vermonter-friend-had-streak = { $name } a fait une série de { $length }
vermonter-versus = c. { $score }
vermonter-no-pin = aucune
vermonter-your-pin = Votre épingle
vermonter-the-spot = Le lieu
vermonter-your-trail = Votre trajet
vermonter-two-trails =
    Points : votre trajet
    Ligne : { $name }
vermonter-explored-map = Carte. Les flèches la déplacent, et plus et moins règlent le zoom.
vermonter-go-to-spot = Aller au lieu
vermonter-result-code = Code
vermonter-share = Partager
vermonter-finish-later = Finir plus tard
vermonter-replay = Revoir
vermonter-view-replay = Revoir la partie
vermonter-facts = Infos
vermonter-done = Terminé
vermonter-back-to-first = Retour au premier écran
vermonter-daily-result = Résultat du jour et série
vermonter-hard-one = Difficile ? Essayez de partir dans un village, ou les indices.
vermonter-play-it-again = Rejouer
vermonter-close-replay = Fermer

vermonter-facts-title = Sur place
vermonter-what-is-there = Sur place
vermonter-spot-was = Le lieu, par rapport à vos réponses
vermonter-miss = { $guess } : { $distance } plus { $direction }
vermonter-fact = { $name } :
vermonter-place = Localité
vermonter-summit = Sommet
vermonter-right-here = { $name }, ici même
vermonter-place-away = { $name }, à { $distance }
vermonter-people = { $figure } hab.
vermonter-about-area = À propos : { $name }
vermonter-seat = Chef-lieu
vermonter-largest-places = Plus grandes localités
vermonter-neighbours = Voisins
vermonter-capital = Capitale
vermonter-population = Population
vermonter-main-places = Principales localités

vermonter-news-ready = Tout est prêt.
vermonter-news-replay = Partie revue. { $progress }.
vermonter-news-score = Score : { $score }.
vermonter-news-total = Total : { $total }.
vermonter-news-pin = Votre épingle était à { $distance }. Réponse : { $answer }.
vermonter-news-won = Gagné ! Bonne réponse : { $answer }.
vermonter-news-out-of-time = Temps écoulé. Réponse : { $answer }.
vermonter-news-lost = Manche perdue. Réponse : { $answer }.
vermonter-news-stake = Jusqu’à { $points }.
vermonter-news-pin-placed = Votre épingle est placée.
vermonter-news-question = Nommez votre { $noun }.
