### Model-translated.

cause-file-large = le fichier dépasse la limite de { $count } Mo
cause-file-large-unpacked = décompressé, le fichier dépasse la limite de { $count } Mo
cause-file-areas = le fichier contient { $count } zones, ce qui dépasse la limite de { $limit }
cause-file-places = le fichier dépasse la limite de { $count } lieux
cause-file-features = le fichier contient plus de { $count } entités ; la limite est de { $areas } zones ou de { $places } lieux
cause-file-points = les contours du fichier dépassent la limite de { $count } millions de points
cause-file-empty = le fichier est vide
cause-file-other = le fichier { $cause } ; une carte peut être { $formats_cause }
cause-file-formats = du GeoJSON, du TopoJSON, du KML, du KMZ, un shapefile zippé, ou des lieux en CSV ou en JSON

cause-file-spreadsheet = est un classeur, qu’il faut enregistrer en CSV
cause-file-bare-zip = est un zip sans fichier .shp, .kml, .geojson ni .csv
cause-file-database = est un GeoPackage ou une autre base de données
cause-file-not-text = n’est ni du texte en UTF-8 ni un zip
cause-file-esri = est du JSON propre à Esri, et non ce que donnerait f=geojson
cause-file-web-page = est une page web ou un autre XML, et non du KML

cause-file-loose = ce n’est qu’une partie d’un shapefile ; zippez ensemble ses fichiers .shp, .dbf et .prj
cause-file-cut = le fichier est tronqué ; téléchargez-le ou enregistrez-le de nouveau
cause-file-unreadable = le { $format_cause } est illisible : { $cause }
cause-file-shp = fichier .shp
cause-file-dbf = fichier .dbf
cause-file-point-short = il manque un nombre à un point
cause-file-arc-short = il manque un nombre à un point d’un arc
cause-file-dangling = une référence vise une ligne ou un point qui n’existe pas
cause-file-no-projection = le fichier a des coordonnées comme { $position }, qui semblent être en mètres ou en pieds, mais n’indique aucune projection ; exportez-le en degrés (WGS 84), ou avec son fichier .prj
cause-file-swapped = le fichier a des coordonnées comme { $position }, mais son format met la longitude en premier
cause-file-wrong-projection = le fichier a des coordonnées comme { $position }, qui ne correspondent pas à la projection indiquée ; exportez-le en degrés (WGS 84)
cause-file-unknown-projection = la projection « { $name } » est inconnue ; exportez le fichier en degrés (WGS 84)
cause-file-no-field = le fichier n’a pas de champ « { $name } » ; { $cause }
cause-file-no-fields = il n’a aucun champ
cause-file-fields = choisissez parmi : { $names }
cause-file-nothing = le fichier ne contient ni zones ni lieux
cause-file-nothing-because = le fichier ne contient ni zones ni lieux. { $cause }

cause-left-simplified = Les tracés sont très détaillés et ont été simplifiés, de { $metres } m au plus.
cause-left-tangled = « { $name } » a un contour trop emmêlé pour être réparé.
cause-left-speck = « { $name } » est minuscule : aucune manche n’y commence.
cause-left-no-ground = « { $name } » ne délimite aucune surface.
cause-left-layer = « { $name } » est une autre couche ; seule « { $read } » a été lue.
cause-left-unnamed = L’entité { $count } n’a pas de nom dans « { $field } ».
cause-left-damaged = L’entité { $count } est endommagée : { $cause }.
cause-left-off-globe = L’entité { $count } a un point hors du globe, à { $position }.
cause-left-point = L’entité { $feature } est un point, alors que cette carte est faite de zones.
cause-left-line = L’entité { $feature } est une ligne, et non une zone ou un point.
cause-left-shapeless = L’entité { $feature } n’a pas de forme.
cause-left-part = Le serveur qui a produit ce fichier n’a envoyé qu’une partie de ses entités.
cause-left-network-link = Un lien réseau n’a pas été suivi ; exportez la carte avec ses données dans le fichier.
cause-left-no-dbf = Le zip n’a pas de fichier .dbf, où se trouvent les noms.
cause-left-letters = Certaines lettres des noms sont illisibles ; enregistrez le fichier en UTF-8.
cause-left-more = et { $count } de plus
