### Model-translated.

cause-address-scheme = l’adresse doit commencer par http:// ou https://
cause-address-bad = ce n’est pas une adresse http:// ou https:// ({ $error })
cause-offline = le jeu est en mode hors ligne
cause-no-connection = il n’y a pas de connexion
cause-timed-out = le serveur a mis trop de temps à répondre
cause-pause = le serveur est occupé et a demandé une pause
cause-forbidden = le serveur a refusé l’accès ; il faut peut-être une clé valide
cause-status = le serveur a répondu par l’erreur { $status }
cause-nothing-here = le serveur n’a rien pour ce lieu
cause-answer-large = la réponse dépassait la limite de { $count } Mo
cause-tile-large = une tuile dépassait la limite de 2048 pixels
cause-not-a-picture = la réponse n’était pas une image entière ; le réseau attend peut-être que vous vous identifiiez
cause-no-certificates = Ce système n’a pas de certificats racines : aucun service https:// n’est donc accessible.
cause-no-sound = Aucun périphérique audio n’a pu être ouvert : le jeu est donc muet.
cause-no-map = cette carte n’existe pas
cause-no-font = cette police n’existe pas
cause-no-language = cette langue n’existe pas
cause-not-downloaded = le téléchargement a échoué ; vérifiez votre connexion

cause-not-kept = Impossible de conserver { $name }.
cause-not-kept-because = impossible de conserver { $name } : { $error }
cause-imagery-not-kept = Impossible de conserver les images aériennes sur le disque : { $error }
cause-not-written = impossible d’écrire { $path } : { $error }
cause-not-read = impossible de lire { $path } : { $error }
cause-saved-as = Enregistré sous { $path }
cause-in-downloads = Cherchez { $name } dans vos téléchargements.
cause-none-given = cause inconnue
cause-store-in-use = une autre instance du jeu l’utilise
cause-store-newer = ses enregistrements viennent d’une version plus récente du jeu et restent tels quels
cause-store-damaged = le fichier d’enregistrement est endommagé
cause-store-refused = le disque a refusé une écriture
cause-store-mended = Le fichier d’enregistrement était endommagé. Tout ce qui était lisible a été conservé, et le fichier lui-même s’appelle maintenant { $path }.

cause-browser-not-read = le navigateur n’a pas pu lire ce fichier
cause-browser-full = l’espace de stockage du navigateur pour ce site est plein
cause-browser-newer = les enregistrements d’ici viennent d’une version plus récente du jeu
cause-browser-blocks = ce navigateur bloque le stockage du site
cause-importer-cannot-run = l’outil d’importation n’a pas pu fonctionner dans ce navigateur
cause-importer-stopped = l’outil d’importation s’est arrêté, peut-être faute de mémoire ; essayez un fichier plus petit
cause-importer-not-downloaded = l’outil d’importation n’a pas pu être téléchargé ; vérifiez votre connexion
