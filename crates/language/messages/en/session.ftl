loading-status = Loading.
loading-heading = Loading…
loading-failed = This game cannot be opened: { $cause }.
loading-retry = Try Again

playback-open = Replay
playback-caption = Replay · { $progress }
playback-progress = Move { $shown } of { $all }
playback-play = Play
playback-back = Step back
playback-forward = Step forward
playback-speed = Speed
playback-move = Move
playback-repeat = Play It Again
playback-close = Close Replay

giving-up-title = Give Up?
giving-up-outcome = The round ends here, and counts as lost.
giving-up-yes = Give Up
giving-up-no = Keep Playing

ranking-place = No. { $place } in High Scores
ranking-place-as = No. { $place } in High Scores, as { $name }
ranking-none = Saved, but not ranked. { $why }
ranking-helped = Saved, but not ranked: it was played with help.
ranking-shared = Saved, but not ranked: it was shared.
ranking-repeated = Saved, but not ranked: it was played before.
ranking-practice = Saved, but not ranked: it was practice.
ranking-chosen-seed = Saved, but not ranked: its seed was chosen.
ranking-chosen-spot = Saved, but not ranked: its spot was chosen.

absence-title = Welcome Back
absence-length = You were away for { $length }.
