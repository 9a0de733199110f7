### Model-translated.

cause-line = línea { $count }: { $cause }
cause-line-sentence = Línea { $count }: { $cause }.
cause-position = «{ $text }» { $cause }
cause-position-long = supera el límite de { $count } bytes
cause-position-no-numbers = no tiene números; una posición necesita una latitud y una longitud, como 44.26,-72.58
cause-position-one-number = es un solo número; una posición necesita una latitud y una longitud, como 44.26,-72.58
cause-position-many-numbers = tiene más de dos números; una posición necesita una latitud y una longitud, como 44.26,-72.58
cause-position-unexpected = contiene «{ $text }», que no forma parte de una posición; una posición necesita una latitud y una longitud, como 44.26,-72.58
cause-position-none = no es una posición, y no le sigue ninguna; una posición necesita una latitud y una longitud, como 44.26,-72.58
cause-position-header = { $cause }; para leer también otras columnas, agrega una fila de encabezado como name,lat,lon
cause-position-commas = tiene comas que podrían ser decimales o separadores; escribe 44.26,-72.58 o 44,26;-72,58
cause-position-minutes = tiene minutos o segundos que faltan o que no son menores de 60
cause-position-contradiction = tiene un signo, una etiqueta o un punto cardinal que contradice a otro
cause-position-axes = necesita N o S en un número, y E o W en el otro
cause-position-latitude = tiene una latitud que no está entre -90 y 90 grados
cause-position-longitude = tiene una longitud que no está entre -180 y 180 grados
cause-position-swapped = solo está en Vermont en orden inverso; la latitud va primero, como en { $position } (o agrega N, S, E o W para aclararlo)
cause-position-minus = solo está en Vermont con un signo menos en la longitud, como en { $position } (o agrega E si es al este)
cause-position-swapped-minus = solo está en Vermont en orden inverso y con un signo menos en la longitud, como en { $position } (o agrega N, S, E o W para aclararlo)
cause-position-cell = no tiene un único número en su columna de { $cause }
cause-position-brackets = tiene paréntesis en su columna de { $cause }, que podrían indicar un signo menos; escribe un signo menos o nada
cause-latitude = latitud
cause-longitude = longitud
cause-position-columns = { $count ->
    [one] tiene { $count } columna, pero el encabezado tiene { $expected }; pon entre comillas los campos que contengan el separador
   *[other] tiene { $count } columnas, pero el encabezado tiene { $expected }; pon entre comillas los campos que contengan el separador
}
cause-position-repeated = nombra más de una columna de latitud o de longitud; deja una de cada una
cause-position-quote = abre unas comillas que siguen abiertas en la línea { $count }; no se leyeron las líneas hasta ahí
cause-position-short-link = es un enlace corto, que solo su sitio puede convertir en una posición; ábrelo en un navegador y copia la dirección larga
cause-position-bare-link = es un enlace de mapa sin latitud ni longitud; coloca un marcador en el lugar y copia la dirección o los números del marcador
cause-position-members = no es un lugar; dale miembros como { $example }
cause-position-not-point = es una línea o un área, no un punto
cause-position-not-json = no es JSON: { $error }, en la columna { $count }
cause-position-json-cut = inicia un JSON que está incompleto
cause-position-json-long = inicia un JSON que supera el límite de { $count } MB
