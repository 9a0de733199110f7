### Model-translated.

notice-region = Avis
notice-dismiss = Fermer
notice-export = Exporter mes parties
notice-bad-link = Impossible d’ouvrir ce lien : { $cause }.
notice-bad-replay = Impossible de revoir cette manche : { $cause }.
notice-bad-visit = Visite impossible : { $cause }.
notice-daily-unplayed = C’est le défi du jour. Jouez-le d’abord, puis regardez.
notice-login-ended = Votre session a expiré. Reconnectez-vous sous Compte ; d’ici là, vos parties sont enregistrées ici.
notice-may-be-erased = Ce navigateur peut effacer vos parties s’il manque d’espace. Exportez-les pour les garder.
notice-no-language = { $name } : { $cause }.
notice-no-such-game = Ce jeu n’est pas offert ici.
notice-nothing-kept = Vous pouvez jouer, mais rien ne sera conservé : { $cause }.
notice-saving-failed = L’enregistrement a échoué : { $cause }. Le jeu continue, et tout sera enregistré dès qu’il y aura de la place.
notice-unplayable = Impossible d’y jouer : { $cause }.
