### Model-translated.

imagery-chart = Carte dessinée
imagery-tile-server = Le serveur de tuiles
imagery-vermont = État du Vermont
imagery-credit = Images aériennes de { $host }
imagery-map-credit = Carte de { $host }
imagery-failing = Les images aériennes n’arrivent plus : { $cause }. Nouvel essai…
imagery-stand-in = La source « { $shown } » remplace « { $chosen } » : { $cause }.
imagery-not-sharp = Une partie de cette vue est floue : { $cause }.
imagery-no-town-lines = Impossible de télécharger les limites des municipalités : { $cause }.

zoom-in = Agrandir la carte
zoom-out = Réduire la carte
zoom-reset = Recadrer la carte
