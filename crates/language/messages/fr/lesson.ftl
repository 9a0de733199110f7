### Model-translated.

lesson-list-title = Leçons
lesson-empty = Pas encore de leçons
lesson-empty-advice = Choisissez les lieux, distribuez un seul lien, et lisez ici les résultats de la classe.
lesson-new = Nouvelle leçon
lesson-new-on-map = Créer : { $map }
lesson-first-title = { $map } : où sommes-nous ?
lesson-open-file = Ouvrir un fichier
lesson-copy = Copier
lesson-copy-title = { $title } (copie)
lesson-delete = Supprimer
lesson-delete-question = Supprimer « { $title } » et ses résultats ?
lesson-deleted = cette leçon a été supprimée
lesson-all = Toutes les leçons
lesson-tab-setup = Options
lesson-tab-hand-out = Donner
lesson-tab-results = Bilan
lesson-back = Retour à la leçon

lesson-random = Au hasard
lesson-pick-on-map = Sur la carte
lesson-import = Importer
lesson-add-file = Ajouter à la leçon
lesson-left-out = { $count ->
    [one] { $count } lieu a été laissé de côté, { $name } : { $cause }
   *[other] { $count } lieux ont été laissés de côté, à commencer par { $name } : { $cause }
}
lesson-remove = Retirer
lesson-swap = Remplacer par un autre
lesson-later = Plus tard
lesson-earlier = Plus tôt
lesson-note = Note après le lieu { $number }
lesson-note-hint = Une note à afficher ensuite, au besoin
lesson-pick = Choisissez les lieux
lesson-pick-advice = Zoomez, puis cliquez ou touchez chaque lieu.
lesson-remove-last = Retirer le dernier

lesson-title = Titre
lesson-question = Question
lesson-name-the = Nommer : { $noun }
lesson-surface = Les élèves voient
lesson-chart = Carte dessinée
lesson-off = Non
lesson-on = Oui
lesson-time = Temps par lieu

lesson-preview = Aperçu
lesson-answer-key = Corrigé
lesson-save-file = Enregistrer
lesson-play-live = Jouer en direct, dans une salle
lesson-by-file = Votre carte est trop grande pour un lien : distribuez le fichier. Chaque élève le dépose sur le jeu, donne son nom et joue. À la fin, l’élève appuie sur Remettre et vous envoie un code.
lesson-by-link = Chaque élève ouvre ou scanne ce lien, donne son nom et joue. À la fin, l’élève appuie sur Remettre et vous envoie un code.
lesson-by-code = Chaque élève colle ceci dans Jouer un code, donne son nom et joue. À la fin, l’élève appuie sur Remettre et vous envoie un code.

lesson-class-number = Classe { $number }
lesson-unnamed = Sans nom
lesson-another-class = Autre classe
lesson-class-name = Le nom de la classe
lesson-paste-codes = Collez ici tous les codes de résultat, dans n’importe quel ordre. Le texte entre eux ne gêne pas.
lesson-codes = Codes de résultat
lesson-more-problems = et { $more } de plus
lesson-other-places = ces résultats portent sur d’autres lieux que ceux de la leçon actuelle
lesson-copy-table = Copier pour un tableur
lesson-save-csv = Enregistrer en CSV
lesson-heading-name = NOM
lesson-heading-total = TOTAL
lesson-heading-time = TEMPS
lesson-heading-round = M{ $round }
lesson-heading-far-off = ÉPINGLES TRÈS LOIN
lesson-heading-missed = RATÉS AU PREMIER ESSAI
lesson-heading-by = PAR
lesson-pupil-again = { $name } (deuxième essai)
lesson-pupil-on-chart = { $name } (carte dessinée)
lesson-pupil-on-chart-again = { $name } (carte dessinée, deuxième essai)

lesson-join = Votre leçon
lesson-extent = { $count ->
    [one] { $map } : { $count } lieu.
   *[other] { $map } : { $count } lieux.
}
lesson-task-pin = À chaque lieu, observez, puis placez une épingle là où vous pensez être.
lesson-task-name = À chaque lieu, observez, puis nommez votre { $noun }.
lesson-time-limit = Vous avez { $seconds } secondes par lieu.
lesson-name-caption = Votre nom, pour votre prof
lesson-your-name = Votre nom
lesson-begin = Jouer
lesson-hand-in = Remettre
lesson-pupil-score = { $name } : { $points }
lesson-send-code = Copiez ce code, et envoyez-le à votre prof. Il reste aussi dans Parties passées.
lesson-leave = Quitter la leçon
