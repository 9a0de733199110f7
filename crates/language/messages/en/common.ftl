common-back = Back
common-cancel = Cancel
common-close = Close
common-delete = Delete
common-delete-for-good = Delete for Good
common-edit = Edit
common-keep-it = Keep It
common-pause = Pause
common-play = Play
common-resume = Resume
common-save = Save
common-share = Share

key-enter = Enter
key-escape = Esc
key-space = Space

name-anonymous = Anonymous
name-guest = Guest
name-yours = Your name

copy-code = Copy Code
copy-code-field = Code
copy-done = Copied
copy-failed = Could Not Copy
copy-link = Copy Link
copy-link-field = Link
copy-qr-code = The same as a QR code
copy-result = Copy Result

file-path = The file's path
file-path-hint = The file's path, or leave this empty to browse

sound-absent = This build has no sound: build it with --features sound.
sound-mute = Mute
sound-unmute = Unmute
sound-volume = Volume

units-between = { $least } to { $most } { $symbol }
units-feet = { $feet } ft
units-over = over { $least } { $symbol }
units-under = under { $most } { $symbol }
