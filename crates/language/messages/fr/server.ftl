### Model-translated.

account-why = Un compte inscrit vos scores aux classements de ce serveur, et met vos parties sur tous vos appareils.
account-required = Ce site demande à tout le monde de se connecter avant de jouer.
account-lapsed = Votre session a expiré. Reconnectez-vous pour synchroniser vos parties.
account-no-https = Ce serveur n’utilise pas HTTPS ; aucun mot de passe ne lui sera donc envoyé
account-asking = Demande au serveur…
account-logged-in = Votre session est ouverte, pour 30 jours.
account-logged-out = Votre session est fermée.
account-deleted = Votre compte est supprimé. Ses parties sont sur cet appareil, au nom de { $guest }.
account-password-changed = Votre mot de passe est changé, et vos autres appareils sont déconnectés.
account-mistyped = Les deux mots de passe diffèrent
account-log-in = Se connecter
account-log-out = Se déconnecter
account-register = S’inscrire
account-create = Créer le compte
account-download = Obtenir mes données
account-change-password = Changer le mot de passe
account-change-it = Le changer
account-delete = Supprimer mon compte
account-delete-help = Votre compte, vos scores et vos parties seront effacés du serveur pour de bon. Ce qui est sur cet appareil y reste.
account-guest-question = { $name } a { $tally } sur cet appareil. Est-ce à vous ?
account-guest-yes = Ajouter à mon compte
account-guest-no = Les laisser
account-name = Nom
account-password = Mot de passe
account-password-hint = Mot de passe, de 8 caractères ou plus
account-password-again = Le mot de passe, de nouveau
account-own-password = Votre mot de passe
account-new-password = Le nouveau mot de passe
account-new-password-again = Le nouveau mot de passe, de nouveau
account-show-password = Afficher le mot de passe
account-invitation = Code d’invitation

sync-working = Synchronisation…
sync-failing = { $cause } Vos parties sont enregistrées ici et seront synchronisées plus tard.
sync-conflict = Un de vos jeux a deux parties enregistrées. Ouvrez-le pour choisir.
sync-refused = { $cause } La partie reste sur cet appareil.
sync-done = Vos parties sont synchronisées.
sync-done-but = { $count ->
    [one] Vos manches terminées et vos parties ouvertes sont synchronisées. { $count } manche inachevée ou partie de réserve n’est que sur cet appareil.
   *[other] Vos manches terminées et vos parties ouvertes sont synchronisées. { $count } autres ne sont que sur cet appareil.
}
sync-choose = Vous avez joué à « { $game } » ici et sur un autre appareil. Quelle partie voulez-vous continuer ? L’autre est conservée sous Parties enregistrées.
sync-ours = Sur cet appareil
sync-take-ours = Continuer celle de cet appareil
sync-theirs = Sur le serveur, du { $date }
sync-take-theirs = Continuer celle du serveur

server-board-help = Le record de chaque joueur, en direct. Choisissez-en un pour en voir plus.
server-board-log-in = Connectez-vous sous Compte pour y figurer.
server-board-unranked = Votre dernière partie est enregistrée, mais non classée. { $why }
server-player-watch = Revoir cette manche
server-player-since = Ici depuis { $month }.
server-player-tally = { $game } : { $played_count } { $played_count ->
    [one] jouée
   *[other] jouées
}, { $won_count } { $won_count ->
    [one] gagnée
   *[other] gagnées
}
