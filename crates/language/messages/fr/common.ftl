### Model-translated.

common-back = Retour
common-cancel = Annuler
common-close = Fermer
common-delete = Supprimer
common-delete-for-good = Supprimer à jamais
common-edit = Modifier
common-keep-it = Garder
common-pause = Pause
common-play = Jouer
common-resume = Reprendre
common-save = Valider
common-share = Partager

key-enter = Entrée
key-escape = Échap
key-space = Espace

name-anonymous = Anonyme
name-guest = Invité
name-yours = Votre nom

copy-code = Copier le code
copy-code-field = Code
copy-done = Copié
copy-failed = Copie impossible
copy-link = Copier le lien
copy-link-field = Lien
copy-qr-code = La même chose en code QR
copy-result = Copier le résultat

file-path = Le chemin du fichier
file-path-hint = Le chemin du fichier, ou rien pour parcourir

sound-absent = Cette version n’a pas de son : compilez-la avec --features sound.
sound-mute = Couper
sound-unmute = Rétablir
sound-volume = Volume

units-between = de { $least } à { $most } { $symbol }
units-feet = { $feet } pi
units-over = plus de { $least } { $symbol }
units-under = moins de { $most } { $symbol }
