words-title = Words with Myself
words-blurb = Sixty seconds, or as long as you like, to find words in a grid of tiles.
words-page-options = Options
words-page-statistics = Statistics
words-page-all = All Words
words-page-list = Word List
words-end-title = End the Round?
words-end-outcome = The words that you have found count, and the time that is left is lost.
words-end-yes = End It

maze-title = The Horror Maze
maze-blurb = Escape a dark maze while monsters hunt you.
maze-giving-up-outcome = The round ends here. In the Descent, the floors that you have cleared still count.

elements-title = Elementary
elements-blurb = Start with hydrogen, and forge the whole periodic table.
elements-page-supernova = Supernova
elements-page-guide = Guide
elements-page-curve = Binding Energy

city-title = Critter City
city-blurb = Build a town for small woodland creatures, and grow rich.
city-page-valley = Choose a Valley
city-page-citizens = Citizens
city-page-statistics = Statistics
city-page-leavers = Who Leaves Town?
