### Model-translated.

cause-address-scheme = la dirección debe empezar con http:// o https://
cause-address-bad = no es una dirección http:// o https:// ({ $error })
cause-offline = el juego está en modo sin conexión
cause-no-connection = no hay conexión
cause-timed-out = el servidor tardó demasiado en responder
cause-pause = el servidor está ocupado y pidió una pausa
cause-forbidden = el servidor negó el acceso; quizá necesite una clave válida
cause-status = el servidor respondió con el error { $status }
cause-nothing-here = el servidor no tiene nada para este lugar
cause-answer-large = la respuesta superó el límite de { $count } MB
cause-tile-large = una tesela superó el límite de 2048 píxeles
cause-not-a-picture = la respuesta no era una imagen completa; quizá la red requiera que inicies sesión
cause-no-certificates = Este sistema no tiene certificados raíz, así que no se puede acceder a ningún servicio https://.
cause-no-sound = No se pudo abrir ningún dispositivo de audio, así que el juego no tiene sonido.
cause-no-map = ese mapa no existe
cause-no-font = esa fuente no existe
cause-no-language = ese idioma no existe
cause-not-downloaded = no se pudo descargar; revisa tu conexión

cause-not-kept = No se pudo conservar { $name }.
cause-not-kept-because = no se pudo conservar { $name }: { $error }
cause-imagery-not-kept = No se pueden conservar las imágenes aéreas en el disco: { $error }
cause-not-written = no se pudo escribir { $path }: { $error }
cause-not-read = no se pudo leer { $path }: { $error }
cause-saved-as = Guardado como { $path }
cause-in-downloads = Busca { $name } en tus descargas.
cause-none-given = causa desconocida
cause-store-in-use = otra copia del juego lo está usando
cause-store-newer = sus datos se guardaron con una versión más reciente del juego y se dejan como están
cause-store-damaged = el archivo de datos guardados está dañado
cause-store-refused = el disco rechazó una escritura
cause-store-mended = El archivo de datos guardados estaba dañado. Se conservó todo lo legible, y el archivo ahora es { $path }.

cause-browser-not-read = el navegador no pudo leer ese archivo
cause-browser-full = el almacenamiento del navegador para este sitio está lleno
cause-browser-newer = los datos de aquí se guardaron con una versión más reciente del juego
cause-browser-blocks = este navegador bloquea el almacenamiento del sitio
cause-importer-cannot-run = el importador no pudo ejecutarse en este navegador
cause-importer-stopped = el importador se detuvo, quizá por falta de memoria; prueba con un archivo más pequeño
cause-importer-not-downloaded = no se pudo descargar el importador; revisa tu conexión
