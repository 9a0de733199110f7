### Model-translated.

progress-title = Progreso
progress-practise = { $nouns }: practicar mis puntos débiles
progress-first-guess = Aciertos al primer intento
progress-key = Cuanto más oscuro, más a menudo. En blanco: { $nouns } que aún no han salido.
progress-empty = Aún no hay nada que mostrar
progress-empty-advice = Juega unas rondas y mira qué { $nouns } conoces.
progress-scores = Tus puntuaciones, por decenas
progress-histogram = Rondas por puntuación: { $bars }
progress-bar = { $rounds } desde { $score }
progress-confusions = { $nouns } que confundes
progress-no-confusions = Nada por ahora.
progress-taken-for = { $guess } en vez de { $answer }
progress-no-pins = Aún no hay marcadores
progress-no-pins-advice = Pon algunos y mira cómo se reducen tus errores.
progress-mean-miss = Tu error medio es de { $distance }
progress-mean-of = { $count ->
    [one] En tu último marcador, de { $all } en total.
   *[other] En tus últimos { $count } marcadores, de { $all } en total.
}
progress-plot = El error medio con el tiempo, de { $first } a { $latest }
progress-plot-title = Error medio, según los marcadores puestos
progress-towns-found = Municipios encontrados: { $found } de { $all }
progress-towns-advice = Para encontrar uno, nómbralo en una ronda de Municipio, o pon un marcador a menos de 5 km (3 millas). Has estado en { $visited }.
progress-towns-of-county = { $county }: { $found } de { $all }
