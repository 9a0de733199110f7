### Model-translated.

imagery-chart = Mapa dibujado
imagery-tile-server = El servidor de teselas
imagery-vermont = Estado de Vermont
imagery-credit = Imágenes aéreas de { $host }
imagery-map-credit = Mapa de { $host }
imagery-failing = No llegan más imágenes aéreas: { $cause }. Reintentando…
imagery-stand-in = La fuente «{ $shown }» reemplaza a «{ $chosen }»: { $cause }.
imagery-not-sharp = Parte de esta vista no es nítida: { $cause }.
imagery-no-town-lines = No se pudieron descargar los límites municipales: { $cause }.

zoom-in = Acercar el mapa
zoom-out = Alejar el mapa
zoom-reset = Restablecer el mapa
