### Model-translated.

words-title = Palabras a solas
words-blurb = Sesenta segundos, o el tiempo que quieras, para hallar palabras en español, inglés o francés entre las fichas.
words-page-options = Opciones
words-page-statistics = Estadísticas
words-page-all = Todas las palabras
words-page-list = Lista de palabras
words-end-title = ¿Terminar la ronda?
words-end-outcome = Las palabras que hallaste cuentan, y el tiempo restante se pierde.
words-end-yes = Terminar

maze-title = El laberinto del terror
maze-blurb = Escapa de un laberinto oscuro y de sus monstruos.
maze-giving-up-outcome = La ronda termina aquí. En el Descenso, los pisos que ya superaste cuentan.

elements-title = Elemental
elements-blurb = Empieza con hidrógeno y forja toda la tabla periódica.
elements-page-supernova = Supernova
elements-page-guide = Guía
elements-page-curve = Energía de enlace

city-title = Villa Animalitos
city-blurb = Construye un pueblo para animalitos del bosque y haz fortuna.
city-page-valley = Elegir un valle
city-page-citizens = Habitantes
city-page-statistics = Estadísticas
city-page-leavers = ¿Quién se va del pueblo?
