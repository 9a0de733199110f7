### Model-translated.

common-back = Volver
common-cancel = Cancelar
common-close = Cerrar
common-delete = Eliminar
common-delete-for-good = Eliminar del todo
common-edit = Editar
common-keep-it = Conservar
common-pause = Pausa
common-play = Jugar
common-resume = Reanudar
common-save = Guardar
common-share = Compartir

key-enter = Intro
key-escape = Esc
key-space = Espacio

name-anonymous = Anónimo
name-guest = Invitado
name-yours = Tu nombre

copy-code = Copiar código
copy-code-field = Código
copy-done = Copiado
copy-failed = No se pudo copiar
copy-link = Copiar enlace
copy-link-field = Enlace
copy-qr-code = Lo mismo en código QR
copy-result = Copiar resultado

file-path = La ruta del archivo
file-path-hint = La ruta del archivo, o nada para buscarlo

sound-absent = Esta versión no tiene sonido: compílala con --features sound.
sound-mute = Silenciar
sound-unmute = Activar
sound-volume = Volumen

units-between = de { $least } a { $most } { $symbol }
units-feet = { $feet } pies
units-over = más de { $least } { $symbol }
units-under = menos de { $most } { $symbol }
