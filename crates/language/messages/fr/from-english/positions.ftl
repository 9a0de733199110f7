### Model-translated.

cause-line = ligne { $count } : { $cause }
cause-line-sentence = Ligne { $count } : { $cause }.
cause-position = « { $text } » { $cause }
cause-position-long = dépasse la limite de { $count } octets
cause-position-no-numbers = ne contient aucun nombre ; une position demande une latitude et une longitude, comme 44.26,-72.58
cause-position-one-number = est un seul nombre ; une position demande une latitude et une longitude, comme 44.26,-72.58
cause-position-many-numbers = contient plus de deux nombres ; une position demande une latitude et une longitude, comme 44.26,-72.58
cause-position-unexpected = contient « { $text } », qui ne fait pas partie d’une position ; une position demande une latitude et une longitude, comme 44.26,-72.58
cause-position-none = n’est pas une position, et aucune ne suit ; une position demande une latitude et une longitude, comme 44.26,-72.58
cause-position-header = { $cause } ; pour lire aussi d’autres colonnes, ajoutez une ligne d’en-tête comme name,lat,lon
cause-position-commas = contient des virgules qui peuvent être décimales ou séparatrices ; écrivez 44.26,-72.58 ou 44,26;-72,58
cause-position-minutes = a des minutes ou des secondes manquantes, ou de 60 et plus
cause-position-contradiction = a un signe, une étiquette ou un point cardinal qui en contredit un autre
cause-position-axes = doit avoir N ou S sur un nombre, et E ou W sur l’autre
cause-position-latitude = a une latitude qui n’est pas entre -90 et 90 degrés
cause-position-longitude = a une longitude qui n’est pas entre -180 et 180 degrés
cause-position-swapped = n’est au Vermont que dans l’ordre inverse ; la latitude vient en premier, comme dans { $position } (ou ajoutez N, S, E ou W pour préciser)
cause-position-minus = n’est au Vermont qu’avec un signe moins à la longitude, comme dans { $position } (ou ajoutez E pour l’est)
cause-position-swapped-minus = n’est au Vermont que dans l’ordre inverse et avec un signe moins à la longitude, comme dans { $position } (ou ajoutez N, S, E ou W pour préciser)
cause-position-cell = n’a pas un nombre unique dans sa colonne de { $cause }
cause-position-brackets = a des parenthèses dans sa colonne de { $cause }, qui valent peut-être un signe moins ; écrivez un signe moins, ou rien
cause-latitude = latitude
cause-longitude = longitude
cause-position-columns = { $count ->
    [one] a { $count } colonne, mais l’en-tête en a { $expected } ; mettez entre guillemets tout champ qui contient le séparateur
   *[other] a { $count } colonnes, mais l’en-tête en a { $expected } ; mettez entre guillemets tout champ qui contient le séparateur
}
cause-position-repeated = nomme plusieurs colonnes de latitude ou de longitude ; gardez-en une de chaque
cause-position-quote = ouvre un guillemet qui n’est pas refermé à la ligne { $count } ; les lignes jusque-là n’ont pas été lues
cause-position-short-link = est un lien court, que seul son site peut changer en position ; ouvrez-le dans un navigateur et copiez l’adresse longue
cause-position-bare-link = est un lien de carte sans latitude ni longitude ; posez une épingle sur le lieu, puis copiez l’adresse ou les nombres de l’épingle
cause-position-members = n’est pas un lieu ; donnez-lui des membres comme { $example }
cause-position-not-point = est une ligne ou une zone, et non un point
cause-position-not-json = n’est pas du JSON : { $error }, à la colonne { $count }
cause-position-json-cut = commence du JSON qui est tronqué
cause-position-json-long = commence du JSON qui dépasse la limite de { $count } Mo
