### Model-translated.

map-choice-title = Choisir une carte
map-choice-no-such-map = Ce lien ne s’ouvre pas : il n’y a pas de carte « { $id } ».
map-choice-search = Chercher une carte
map-choice-search-hint = Cherchez un pays, un État, un continent
map-choice-nothing-found = Aucune carte ne porte ce nom.
map-choice-areas = { $count ->
    [one] { $count } zone
   *[other] { $count } zones
}
map-choice-places = { $count ->
    [one] { $count } lieu
   *[other] { $count } lieux
}
map-choice-pins-only = Épingles seulement
map-choice-own = Votre propre carte
map-choice-recent = Récente
map-choice-add = Ajouter une carte
map-choice-delete = Supprimer la carte
map-choice-delete-question = Supprimer la carte « { $name } » ? Ses manches restent, mais ses leçons en ont besoin.
map-choice-keep-it = Garder
map-choice-delete-for-good = Supprimer

map-choice-from-file = Ajouter un fichier
map-choice-nothing-added = Rien n’a été ajouté : { $cause }
map-choice-drop-file = Déposez un fichier sur la fenêtre, ou choisissez-en un. Il est lu sur cet appareil, jusqu’à 50 Mo.
map-choice-formats = Zones : GeoJSON, TopoJSON, KML, KMZ ou un shapefile zippé. Lieux : CSV, JSON, GeoJSON ou KML. Le fichier d’une leçon s’ouvre ici aussi.
map-choice-choose-file = Choisir un fichier
map-choice-or-paste = Ou collez des lieux
map-choice-paste-field = Liens de carte ou positions
map-choice-paste-hint = Un lien de carte, ou une latitude et une longitude, par ligne
map-choice-read-these = Lire ces lieux
map-choice-pasted = Lieux collés
map-choice-reading = Lecture du fichier…
map-choice-read-so-far = Déjà lu
map-choice-contents = { $name } : { $contents }
map-choice-named-by = Noms tirés de
map-choice-choose-field = Choisissez le champ qui donne les noms
map-choice-left-out = Laissé de côté
map-choice-another-file = Autre fichier
map-choice-keep-and-play = Garder et jouer
