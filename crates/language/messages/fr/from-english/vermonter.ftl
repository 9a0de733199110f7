### Model-translated.

cause-stepped-north = Un pas vers le nord
cause-stepped-east = Un pas vers l’est
cause-stepped-south = Un pas vers le sud
cause-stepped-west = Un pas vers l’ouest
cause-returned = Retour au départ
cause-guessed = Réponse : { $country }
cause-guessed-county = { $name ->
    [Addison] Réponse : comté d’Addison
    [Essex] Réponse : comté d’Essex
    [Orange] Réponse : comté d’Orange
    [Orleans] Réponse : comté d’Orleans
   *[other] Réponse : comté de { $name }
}
cause-guessed-parish = Réponse : paroisse de { $name }
cause-gave-up = Abandon
cause-looked = Vue de plus haut
cause-asked-third = Indice : quel tiers
cause-next-round = Début de la manche suivante
cause-went-to-view = Passage à la vue { $count }
cause-dropped-pin = Épingle posée
cause-out-of-time = Temps écoulé

cause-guessed-georgia = Réponse : Georgia
cause-guessed-jamaica = Réponse : Jamaica
cause-guessed-peru = Réponse : Peru

cause-waited = Attente
cause-lights-on = Lumières allumées
cause-lights-off = Lumières éteintes

cause-title-pins = Épingles : { $country }
cause-title-streak = Série : { $country }
cause-title-where = { $country } : où est-ce ?
cause-title-county = { $name ->
    [Addison] Comté d’Addison
    [Essex] Comté d’Essex
    [Orange] Comté d’Orange
    [Orleans] Comté d’Orleans
   *[other] Comté de { $name }
}
cause-title-parish = Paroisse de { $name }
cause-former-town = une ancienne municipalité
cause-another-place = Un autre lieu

cause-round-over = La manche est terminée.
cause-round-not-over = La manche n’est pas encore terminée.
cause-at-start = Vous êtes déjà au départ.
cause-ruled-out = Réponse déjà écartée : { $name }.
cause-ruled-out-county = { $name ->
    [Addison] Vous avez déjà écarté le comté d’Addison.
    [Essex] Vous avez déjà écarté le comté d’Essex.
    [Orange] Vous avez déjà écarté le comté d’Orange.
    [Orleans] Vous avez déjà écarté le comté d’Orleans.
   *[other] Vous avez déjà écarté le comté de { $name }.
}
cause-wrong-kind = Ce n’est pas le type de lieu que demande cette manche.
cause-no-clue = Cet indice n’est pas proposé.
cause-clue-too-dear = Vous n’avez pas assez de points pour cet indice.
cause-no-walking = On ne se déplace pas dans cette manche.
cause-walked-far = Vous ne pouvez pas aller plus loin sans élargir la vue.
cause-no-view = Cette vue n’est pas proposée.
cause-looked-enough = Vous avez regardé 400 fois. Il est temps de deviner.
cause-time-up = Le temps est écoulé.
cause-pins-unranked = Les épingles ne sont classées qu’avec les réglages standard.
cause-map-unranked = Seule une manche sur une carte intégrée au serveur est classée.
cause-spot-outside = { $position } est hors du Vermont ; un lieu est une latitude et une longitude, comme 44.26,-72.58
cause-spots-unsuited = ses lieux ne conviennent pas à son mode
cause-spot-far = un lieu est loin du Vermont
cause-terms-too-large = sa carte, ses zooms ou ses notes dépassent les limites

cause-lesson-empty = ajoutez d’abord un lieu
cause-lesson-full = une leçon compte au plus 20 lieux
cause-lesson-outside = ce lieu est hors de la carte ({ $country })
cause-lesson-notes-long = les notes sont trop longues pour un lien ; raccourcissez-en quelques-unes
cause-lesson-newer = la leçon vient d’une version plus récente du jeu
cause-lesson-damaged = le fichier de la leçon est endommagé ou tronqué
cause-results-too-large = Cela dépasse la limite de 500 ko.
cause-results-no-result = ce code est une tournée à jouer, sans résultat
cause-results-other-spots = ce résultat ne porte pas sur les mêmes lieux que les autres
cause-pupil-second-try = { $name } (deuxième essai)
cause-pupil-chart = { $name } (carte dessinée)
cause-pupil-chart-second-try = { $name } (carte dessinée, deuxième essai)
