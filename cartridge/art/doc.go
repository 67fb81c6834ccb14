// Package art takes pictures as artists make them: Aseprite files, and any number of colours.
//
// Start with [Load], which gives some files one palette. [Set.Sprite] then returns a still picture, and
// [Set.Actor] something that plays an Aseprite file's tags. docs/art.md is the manual.
//
// The parts are there for tools. [DecodeAseprite] reads a file in its own colours. [Choose] picks a palette,
// [Map] gives each pixel the nearest of its colours, and [Moved] says how far they went.
//
// All of it is done in whole numbers, so a picture comes out the same on every platform.
package art
