### Model-translated.

cause-server-unreachable = No se puede contactar al servidor.
cause-server-not-ours = La respuesta no viene de un servidor de Geo Vermonter.
cause-server-status = El servidor respondió con el error { $status }.
cause-picture-damaged = una de sus imágenes está dañada
cause-map-not-on-device = no está en este dispositivo; agrégalo en Elegir un mapa
cause-nothing-at-address = el servidor no tiene nada en esa dirección
cause-folder-unusable = no se puede usar { $place }: { $cause }
