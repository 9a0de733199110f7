### Model-translated.

cause-stepped-north = Un paso al norte
cause-stepped-east = Un paso al este
cause-stepped-south = Un paso al sur
cause-stepped-west = Un paso al oeste
cause-returned = Regreso al inicio
cause-guessed = Respuesta: { $country }
cause-guessed-county = Respuesta: condado de { $name }
cause-guessed-parish = Respuesta: parroquia de { $name }
cause-gave-up = Se rindió
cause-looked = Vista desde más arriba
cause-asked-third = Pista: qué tercio
cause-next-round = Inicio de la siguiente ronda
cause-went-to-view = Cambio a la vista { $count }
cause-dropped-pin = Marcador colocado
cause-out-of-time = Se acabó el tiempo

cause-guessed-georgia = Respuesta: Georgia
cause-guessed-jamaica = Respuesta: Jamaica
cause-guessed-peru = Respuesta: Peru

cause-waited = Espera
cause-lights-on = Luces encendidas
cause-lights-off = Luces apagadas

cause-title-pins = Marcadores: { $country }
cause-title-streak = Racha: { $country }
cause-title-where = { $country }: ¿dónde es?
cause-title-county = Condado de { $name }
cause-title-parish = Parroquia de { $name }
cause-former-town = un antiguo municipio
cause-another-place = Otro lugar

cause-round-over = La ronda terminó.
cause-round-not-over = La ronda aún no termina.
cause-at-start = Ya estás en el inicio.
cause-ruled-out = Ya descartaste esa respuesta: { $name }.
cause-ruled-out-county = Ya descartaste el condado de { $name }.
cause-wrong-kind = Ese no es el tipo de lugar que pide esta ronda.
cause-no-clue = Esa pista no está disponible.
cause-clue-too-dear = No tienes suficientes puntos para esa pista.
cause-no-walking = En esta ronda no se puede caminar.
cause-walked-far = No puedes ir más lejos sin alejar la vista.
cause-no-view = Esa vista no está disponible.
cause-looked-enough = Ya miraste 400 veces. Es hora de adivinar.
cause-time-up = Se acabó el tiempo.
cause-pins-unranked = Los marcadores solo clasifican con los ajustes estándar.
cause-map-unranked = Solo clasifica una ronda en uno de los mapas incluidos en el servidor.
cause-spot-outside = { $position } está fuera de Vermont; un lugar es una latitud y una longitud, como 44.26,-72.58
cause-spots-unsuited = sus lugares no corresponden a su modo
cause-spot-far = un lugar está lejos de Vermont
cause-terms-too-large = su mapa, sus niveles de zoom o sus notas superan los límites

cause-lesson-empty = primero agrega un lugar
cause-lesson-full = una lección tiene como máximo 20 lugares
cause-lesson-outside = ese lugar está fuera del mapa ({ $country })
cause-lesson-notes-long = las notas no caben en un enlace; acorta algunas
cause-lesson-newer = la lección se creó con una versión más reciente del juego
cause-lesson-damaged = el archivo de la lección está dañado o incompleto
cause-results-too-large = Esto supera el límite de 500 kB.
cause-results-no-result = este código es una gira para jugar y no contiene ningún resultado
cause-results-other-spots = este resultado es de lugares distintos a los demás
cause-pupil-second-try = { $name } (segundo intento)
cause-pupil-chart = { $name } (mapa dibujado)
cause-pupil-chart-second-try = { $name } (mapa dibujado, segundo intento)
