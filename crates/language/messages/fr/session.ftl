### Model-translated.

loading-status = Chargement.
loading-heading = Chargement…
loading-failed = Impossible d’ouvrir ce jeu : { $cause }.
loading-retry = Réessayer

playback-open = Revoir
playback-caption = Revoir · { $progress }
playback-progress = Coup { $shown } sur { $all }
playback-play = Lire
playback-back = Coup précédent
playback-forward = Coup suivant
playback-speed = Vitesse
playback-move = Coup
playback-repeat = Rejouer
playback-close = Quitter

giving-up-title = Abandonner ?
giving-up-outcome = La manche s’arrête ici et compte comme perdue.
giving-up-yes = Abandonner
giving-up-no = Continuer

ranking-place = Rang { $place } des records
ranking-place-as = Rang { $place } des records, au nom de { $name }
ranking-none = Enregistrée, mais non classée. { $why }
ranking-helped = Enregistrée, mais non classée : elle a été jouée avec de l’aide.
ranking-shared = Enregistrée, mais non classée : elle a été partagée.
ranking-repeated = Enregistrée, mais non classée : elle a déjà été jouée.
ranking-practice = Enregistrée, mais non classée : c’était un entraînement.
ranking-chosen-seed = Enregistrée, mais non classée : son tirage a été choisi.
ranking-chosen-spot = Enregistrée, mais non classée : son lieu a été choisi.

absence-title = Bon retour
absence-length = Votre absence a duré { $length }.
