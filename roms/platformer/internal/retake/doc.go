// Package retake plays the built-in games to write their scripts again: the wins and the
// climb in roms/platformer/testdata, and each game's clip.play. It has only tests, which
// skip unless asked for:
//
//	VCONSOLE_RETAKE=1 go test -count=1 ./roms/platformer/internal/retake
//
// A game's file lists the way through each level. A game that cannot be won that way
// fails, says where, and keeps its old scripts.
package retake
