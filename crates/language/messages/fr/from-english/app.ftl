### Model-translated.

cause-server-unreachable = Le serveur est injoignable.
cause-server-not-ours = La réponse ne vient pas d’un serveur Geo Vermonter.
cause-server-status = Le serveur a répondu par l’erreur { $status }.
cause-picture-damaged = une de ses images est endommagée
cause-map-not-on-device = elle n’est pas sur cet appareil ; ajoutez-la sous Choisir une carte
cause-nothing-at-address = le serveur n’a rien à cette adresse
cause-folder-unusable = { $place } est inutilisable : { $cause }
