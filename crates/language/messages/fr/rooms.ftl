### Model-translated.

room-join-tab = Rejoindre
room-host-tab = Organiser
room-own-tab = Mes salles
room-played-alone = Ce jeu se joue seul. Ouvrez Geo Vermonter ou Mots en solo pour organiser une salle.
room-digits = Les six chiffres de la salle
room-number = Numéro de la salle
room-go-on-as = Continuer en tant que { $name }
room-your-name = Votre nom, que les autres verront
room-another-name = Ou donnez un autre nom
room-join = Rejoindre la salle
room-kept-for = Une salle et son rapport sont conservés 30 jours, et un devoir 30 jours après sa fermeture.
room-invitation =
    Allez sur { $site }
    et appuyez sur Jouer ensemble

room-host-other-map = Pour en changer, choisissez d’abord la carte, ou ouvrez une salle depuis Leçons.
room-host-format = Formule
room-host-together = Ensemble
room-host-together-help = Tout le monde joue chaque manche en même temps. Le jeu avance tout seul.
room-host-duel = Duel
room-host-duel-help = La moins bonne réponse coûte de la vie. Après la première réponse, il reste 15 secondes.
room-host-teams = Équipes
room-host-teams-help = { $count } équipes, remplies à tour de rôle. Une équipe marque la moyenne de ses joueurs.
room-host-own-pace = À son rythme
room-host-own-pace-help = { $count ->
    [one] Pour un devoir : sans chrono, et ouvert pendant { $count } jour.
   *[other] Pour un devoir : sans chrono, et ouvert pendant { $count } jours.
}
room-host-days = Jours
room-host-question = Question
room-host-surface = Les joueurs voient
room-host-imagery = Images aériennes
room-host-rounds = Manches
room-host-rounds-chosen = Manches : { $rounds }
room-host-time = Temps par manche
room-host-plays = Je joue aussi
room-host-open = Ouvrir la salle

room-start = Commencer
room-next = Suivante
room-go-on = Continuer
room-reveal = Révéler
room-rematch = Revanche
room-manage = Gérer
room-leave = Quitter la salle
room-leave-short = Quitter
room-you-are-in = Vous êtes dans la salle { $number } : { $title }.
room-locked = Verrouillée
room-hide-standings = Masquer les rangs
room-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
room-rounds-done = { $done } sur { $all }
room-their-name = Son nom
room-remove = Retirer
room-rename = Renommer
room-close-now = Fermer
room-close-question = Fermer ce devoir maintenant ? Il ne pourra pas être rouvert.
room-close-no = Le laisser ouvert
room-close-yes = Le fermer
room-delete = Supprimer la salle
room-delete-question = Supprimer cette salle et son rapport du serveur, pour tout le monde ?

room-joining = Entrée dans la salle
room-one-moment = Un instant.
room-so-far = { $count ->
    [one] { $count } joueur pour l’instant.
   *[other] { $count } joueurs pour l’instant.
}
room-welcome = Vous y êtes, { $name }
room-waiting = En attente du départ, que donnera l’hôte.
room-waiting-in-team = En attente du départ, que donnera l’hôte. Vous êtes dans l’{ $team }.
room-round = Manche { $round } sur { $all }
room-duel-round = Manche { $round }, dégâts ×{ $damage }
room-get-ready = Préparez-vous.
room-open-own-pace = { $count ->
    [one] Ouverte, au rythme de chacun. { $count } joueur pour l’instant.
   *[other] Ouverte, au rythme de chacun. { $count } joueurs pour l’instant.
}
room-answer-saved = Votre réponse est enregistrée
room-answer-waits = Elle sera envoyée au retour du serveur.
room-answer-in = Votre réponse est reçue
room-answered = { $count ->
    [one] { $count } sur { $all } a répondu.
   *[other] { $count } sur { $all } ont répondu.
}
room-the-answer = { $round } : la réponse
room-points = Vos points : { $points }.
room-points-place = Vos points : { $points }. Votre rang : { $place }.
room-health = Vous avez { $health } de vie.
room-health-place = Vous avez { $health } de vie, au rang { $place }.
room-winner = { $name } gagne
room-over = Partie terminée
room-handed-in = Terminé et remis
room-closed = Fermé : vous en avez fait { $done } sur { $all }
room-retrying = { $cause } Nouvel essai…
room-latecomers = Les retardataires peuvent encore rejoindre la salle { $number }.
room-paused = Mis en pause par l’hôte
room-going-on = Suite dans { $seconds } s
room-time-left = Temps restant

room-team-maple = Équipe Érable
room-team-birch = Équipe Bouleau
room-team-pine = Équipe Pin
room-team-cedar = Équipe Cèdre
room-team-aspen = Équipe Tremble
room-team-oak = Équipe Chêne
room-and-more = et { $more } de plus
room-out = éliminé
room-standings-hidden = L’hôte a masqué le classement.
room-column-health = VIE
room-column-total = TOTAL
room-column-round = MANCHE

room-report-fetching = Chargement du rapport…
room-report-pupils = Par élève
room-report-places = Par lieu
room-report-confusions = Confusions
room-report-empty = Rien pour l’instant
room-report-empty-help = Chaque manche s’ajoute une fois révélée.
room-report-save = Enregistrer en CSV
room-report-round = M{ $round }
room-report-mean = MOYENNE
room-report-miss = ÉCART MÉDIAN
room-report-first = PREMIER ESSAI
room-report-played = JOUEURS
room-report-right = { $count ->
    [one] { $count } juste
   *[other] { $count } justes
}
room-report-no-confusions = Il n’y a eu aucune confusion.
room-report-confusion = { $guess } au lieu de { $answer }
