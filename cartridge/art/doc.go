// Package art takes pictures as artists make them, with any number of colours.
//
// [Choose] picks a palette for pictures, [Map] gives each pixel the nearest of its colours, and
// [Moved] says how far they went. All of it is done in whole numbers, so a picture comes out
// the same on every platform.
package art
