### Model-translated.

cause-log-in = Veuillez vous connecter.
cause-server-busy = Le serveur est occupé. Réessayez dans un instant.
cause-too-many-tries = Trop de tentatives. Attendez { $count } s, puis réessayez.
cause-server-fault = Le serveur a rencontré une erreur. Réessayez.
cause-server-cannot-open = Le serveur ne peut pas ouvrir cette { $kind_cause } : { $cause }.
cause-kind-round = manche
cause-kind-save = partie enregistrée
cause-no-database = la base de données ne répond pas
cause-request-slow = La requête est arrivée trop lentement.
cause-request-cut = La requête a été interrompue.
cause-request-large = Le serveur accepte au plus { $count } Mo à la fois.
cause-no-address = Ce serveur n’a rien à cette adresse.
cause-wrong-method = Cette adresse n’accepte pas ce type de requête.
cause-request-unclear = Le serveur ne comprend pas l’adresse ou les en-têtes de la requête.

cause-name-length = Un nom compte de 1 à 32 caractères.
cause-name-offensive = D’autres verraient ce nom, et il pourrait les choquer. Choisissez-en un autre.
cause-name-control = Un nom ne peut pas contenir de caractères de contrôle ou invisibles.
cause-name-bare = Un nom doit contenir une lettre, un chiffre ou un émoji.
cause-name-taken = Ce nom est déjà pris.
cause-name-alike = Ce nom ressemble trop à celui d’un autre joueur. Choisissez-en un autre.
cause-password-length = Un mot de passe compte de 8 à 256 caractères.
cause-login-wrong = Ce nom et ce mot de passe ne correspondent pas.
cause-password-wrong = Ce mot de passe est incorrect.
cause-no-new-accounts = Ce serveur n’accepte pas de nouveaux comptes.
cause-invitation-wrong = Ce code d’invitation est incorrect.
cause-invitation-needed = Ce serveur exige un code d’invitation. Demandez-le à son responsable.

cause-no-mode = Ce n’est pas le nom d’un mode.
cause-no-city = Ce joueur n’a pas de ville.
cause-no-player = Aucun joueur ne porte ce nom.
cause-no-round = Cette manche n’existe pas.
cause-no-save = Ce compte n’a pas de partie enregistrée de ce jeu.
cause-daily-first = Jouez d’abord au défi du jour.
cause-games-with-rounds = Ce serveur accepte les manches de { $games } et { $last }.
cause-games-with-saves = Les jeux à parties enregistrées sont { $games } et { $last }.
cause-games = Les jeux sont { $games } et { $last }.

cause-upload-large = Une manche occupe au plus 480 ko.
cause-older-rules = Cette manche a été jouée selon d’anciennes règles.
cause-not-random = Seuls une manche tirée au hasard et un défi du jour sont classés.
cause-too-quick = Cette manche a été gagnée plus vite qu’une personne ne peut jouer.
cause-dated-early = Cette manche est datée d’avant 1970.
cause-dated-late = Cette manche est datée dans le futur. L’horloge de cet appareil est-elle à l’heure ?
cause-unfinished = La manche n’est pas terminée.
cause-not-won = Seule une manche gagnée est classée.
cause-daily-other-day = Ce défi du jour n’a pas été commencé le jour même.
cause-daily-late = Un défi du jour n’est classé que s’il arrive avant la fin du lendemain.
cause-daily-second-try = Seul votre premier essai à un défi du jour est classé.
cause-played-before = Ce tirage a déjà été joué sur le serveur.
cause-other-version-first = Une autre version de cette manche est arrivée la première sur le serveur.
cause-round-known = Le serveur a déjà cette manche.
cause-too-many-versions = Le serveur a 8 versions de cette manche et n’en garde pas plus.
cause-account-full = Ce compte a 100 Mo de manches, et le serveur n’en garde pas plus.

cause-save-changed = Cette partie enregistrée a été modifiée hors du jeu.
cause-save-ahead = Il s’est écoulé plus de temps dans cette partie qu’à l’horloge du serveur.
cause-save-untrue = Cette partie enregistrée ne découle pas de ses actions.
cause-save-slow = La vérification de cette partie enregistrée a pris trop de temps.
cause-save-overtaken = Un autre appareil a enregistré cette partie depuis le dernier enregistrement de celui-ci.
cause-save-gap = Le serveur n’a pas vu comment cette partie en est arrivée là.
cause-save-old = Cette partie a commencé plus de 30 jours avant d’arriver sur le serveur.
cause-save-not-own = Pour le serveur, cette partie est celle d’un autre joueur, ou d’un autre moment.
