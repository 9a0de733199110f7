### Model-translated.

cause-no-game = aucun jeu n’y est indiqué
cause-code-missing = il n’y a pas de code ici ; un code commence par GV1
cause-code-mistyped = le code est mal saisi ou tronqué
cause-code-long = un code compte au plus 10 000 caractères
cause-code-other-game = le code est celui d’un autre jeu, ou d’une version plus récente de celui-ci
cause-not-a-date = { $text } n’est pas une date, comme 2026-12-25
cause-newer = l’enregistrement vient d’une version plus récente du jeu
cause-damaged = les données sont endommagées ({ $cause })
cause-save-large = une partie enregistrée occupe au plus 1 Mo
cause-round-large = une manche occupe au plus 1 Mo
cause-other-game = cela appartient à un autre jeu
cause-clock-disagrees = son horloge et son état ne concordent pas
cause-refused-action = il s’y trouve une action que les règles refusent
cause-wrong-score = son score ne découle pas de ses actions
cause-id-changed = son identifiant a changé
cause-dealt-by-newer = Cette manche a été tirée par une version plus récente du jeu.
cause-wrong-setup = Cette manche n’est pas celle que donne sa graine ou sa date.

cause-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
cause-minutes = { $count } minutes
cause-hours = { $count } heures
cause-days = { $count } jours

cause-guest = Invité
cause-unknown-player = Joueur inconnu
cause-name-empty = saisissez d’abord un nom
cause-name-here = { $name } joue déjà sur cet appareil
cause-players-full = un appareil compte au plus 1 000 joueurs

cause-export-players = le fichier contient plus de 1 000 joueurs
cause-export-not-text = le fichier n’est pas du texte en UTF-8 ou en UTF-16
cause-export-other = le fichier n’est pas une exportation de Geo Vermonter
cause-export-cut = le fichier est tronqué
cause-export-damaged = le fichier est endommagé à la ligne { $count }

cause-one-round = { $count } manche
cause-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
cause-and-one-save = { $cause } et { $count } partie enregistrée
cause-and-saves = { $cause } et { $count } parties enregistrées
cause-one-item = { $count } élément
cause-items = { $count } éléments
cause-one-account = { $count } compte déconnecté
cause-accounts = { $count } comptes déconnectés
cause-one-was = { $count } était déjà là
cause-were = { $count ->
    [one] { $count } était déjà là
   *[other] { $count } étaient déjà là
}
cause-one-is = { $count } élément conservé
cause-are = { $count } éléments conservés
cause-one-saved-item = { $count } élément enregistré
cause-saved-items = { $count } éléments enregistrés
cause-settings = réglages

cause-exported = Exportation de { $cause }.
cause-exported-then = Exportation de { $cause }. { $next_cause }
cause-exported-unreadable = Le fichier contient aussi { $cause } que cette version ne peut pas ouvrir.
cause-exported-unreadable-then = Le fichier contient aussi { $cause } que cette version ne peut pas ouvrir. { $next_cause }
cause-exported-without = Il omet { $cause }.
cause-imported = Importation de { $cause } ; { $known_cause }.
cause-imported-then = Importation de { $cause } ; { $known_cause }. { $next_cause }
cause-imported-name = Vous jouez maintenant sous le nom de { $name }.
cause-imported-name-then = Vous jouez maintenant sous le nom de { $name }. { $next_cause }
cause-imported-others = Les parties de { $cause } sont sous « Qui joue ? ».
cause-imported-others-then = Les parties de { $cause } sont sous « Qui joue ? ». { $next_cause }
cause-names-and-more = { $count ->
    [one] { $names } et { $count } autre
   *[other] { $names } et { $count } autres
}
cause-imported-own = Vous gardez les vôtres : { $cause }.
cause-imported-own-then = Vous gardez les vôtres : { $cause }. { $next_cause }
cause-imported-newer = { $cause } pour une version plus récente du jeu.
cause-imported-newer-then = { $cause } pour une version plus récente du jeu. { $next_cause }
cause-imported-damaged = Mise de côté de { $items_cause } dont l’ouverture a échoué : { $cause }.
cause-stored-damaged = Des données endommagées ont été mises de côté ({ $cause }). Le reste est intact.
cause-stored-damaged-then = Des données endommagées ont été mises de côté ({ $cause }). Le reste est intact. { $next_cause }
cause-stored-newer = Des données inaccessibles ou d’une version plus récente du jeu restent telles quelles ({ $cause }).

cause-login-ended = Votre session a pris fin.
cause-save-refused = Le serveur a refusé votre partie enregistrée. { $cause }
cause-save-refused-kept = Le serveur a refusé votre partie enregistrée. { $cause } Elle reste sur cet appareil.
cause-round-refused = Le serveur a refusé une de vos manches. { $cause }
cause-unchecked = Le serveur n’a pas pu faire la vérification.
cause-server-save-unreadable = Impossible d’ouvrir une partie enregistrée sur le serveur : { $cause }.
cause-answer-unreadable = La réponse du serveur est illisible.
