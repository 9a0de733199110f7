### Model-translated.

words-title = Mots en solo
words-blurb = Soixante secondes, ou tout votre temps, pour trouver des mots français, anglais ou espagnols dans une grille.
words-page-options = Options
words-page-statistics = Statistiques
words-page-all = Tous les mots
words-page-list = Liste de mots
words-end-title = Terminer la manche ?
words-end-outcome = Les mots trouvés comptent, et le temps qui reste est perdu.
words-end-yes = Terminer

maze-title = Le labyrinthe de l’horreur
maze-blurb = Fuyez un labyrinthe obscur où des monstres vous traquent.
maze-giving-up-outcome = La manche s’arrête ici. Dans la Descente, les étages déjà franchis comptent quand même.

elements-title = Élémentaire
elements-blurb = Partez de l’hydrogène et forgez tout le tableau périodique.
elements-page-supernova = Supernova
elements-page-guide = Guide
elements-page-curve = Énergie de liaison

city-title = La cité des bestioles
city-blurb = Bâtissez une ville pour les petites bêtes des bois, et faites fortune.
city-page-valley = Choisir une vallée
city-page-citizens = Habitants
city-page-statistics = Statistiques
city-page-leavers = Qui quitte la ville ?
