### Model-translated.

settings-language = Langue
settings-language-note = Le français a été traduit par un modèle. Quatre des jeux sont en anglais.
settings-imagery = Images aériennes
settings-imagery-help = Si une source échoue, la suivante la remplace. La carte dessinée se passe de réseau et s’applique dès la prochaine manche.
settings-distances = Distances
settings-kilometres = Kilomètres
settings-miles = Milles
settings-theme = Thème
settings-light = Clair
settings-dark = Sombre
settings-motion = Mouvement
settings-glide = Fluide
settings-no-motion = Aucun
settings-sound = Son
settings-family = Mode famille
settings-on = Activé
settings-off = Désactivé
settings-family-help = Quand il est activé, les mots grossiers ne rapportent rien et ne sont pas cités.
settings-saved-data = Données enregistrées

transfer-open = Exporter ou importer
transfer-export = Exporter
transfer-export-help = Les manches, parties enregistrées, réglages et listes de tout le monde ici, en un seul fichier : à garder, ou à emporter sur un autre appareil.
transfer-import = Importer
transfer-import-help = Ajoute les parties d’un fichier à celles d’ici. Rien n’est remplacé ni perdu.
transfer-importing = Importation…
transfer-failed = Rien n’a été importé : { $cause }
transfer-take-theirs = Prendre ceux du fichier
