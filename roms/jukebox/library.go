package jukebox

import (
	"path"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
)

// A directory is a folder that has tracks in it or below it.
type directory struct {
	name    string
	parent  *directory // It is nil at the top.
	folders []*directory
	tracks  []*track
	all     []*track // These are its own, and then those of each folder.
}

// jingleSeconds is the length below which a built-in tune is left out.
const jingleSeconds = 20

// library returns the top folder of all that there is to play. It reads no file.
func (c Cartridge) library() *directory {
	root := &directory{name: "Jukebox"}
	switch {
	case c.list.Files == nil:
		root.name = "The games' music"
		for _, soundtrack := range c.soundtracks {
			root.addSoundtrack(soundtrack)
		}
	case c.list.Folder == "":
		root.addTrack(c.list.Within(c.list.Files[0]), loadedSource{File: c.only, withEffects: true})
	default:
		if c.list.Folder != "." {
			root.name = path.Base(c.list.Folder)
		}
		for _, name := range c.list.Files {
			within := c.list.Within(name)
			root.reach(path.Dir(within)).addTrack(path.Base(within), fileSource{c.fsys, name})
		}
		for _, unread := range c.list.Unread {
			root.addTrack(c.list.Within(unread.Name)+"/", unreadSource{unread.Cause})
		}
	}
	root.gather()
	// An archive often holds just one folder, which is no choice to offer.
	for len(root.tracks) == 0 && len(root.folders) == 1 {
		root = root.folders[0]
		root.parent = nil
	}
	return root
}

func (d *directory) addSoundtrack(soundtrack music.Soundtrack) {
	for _, score := range soundtrack.Scores() {
		for _, t := range score.Tunes {
			recorded := score.Record(t.Name)
			if recorded.Seconds(recorded.Length) < jingleSeconds {
				continue
			}
			folder := d
			if cart, ok := soundtrack.(cartridge.Cartridge); ok {
				folder = d.child(cart.Info().Title)
			}
			folder.addTrack(t.Name, builtInSource{loadedSource{File: music.File{Tune: recorded}}, score, t.Name})
		}
	}
}

func (d *directory) addTrack(name string, from source) {
	d.tracks = append(d.tracks, &track{name: name, folder: d, source: from})
}

// reach returns the folder at a path from this one, and makes it if need be.
func (d *directory) reach(within string) *directory {
	if within == "." {
		return d
	}
	return d.reach(path.Dir(within)).child(path.Base(within))
}

// child need only look at the last folder, since all that is in one comes together.
func (d *directory) child(name string) *directory {
	if len(d.folders) == 0 || d.folders[len(d.folders)-1].name != name {
		d.folders = append(d.folders, &directory{name: name, parent: d})
	}
	return d.folders[len(d.folders)-1]
}

func (d *directory) gather() {
	d.all = slices.Clone(d.tracks)
	for _, folder := range d.folders {
		folder.gather()
		d.all = append(d.all, folder.all...)
	}
}

// path returns the names from below the top folder down to this one.
func (d *directory) path() string {
	if d.parent == nil {
		return ""
	}
	return path.Join(d.parent.path(), d.name)
}

// holds reports whether a track is in the folder or below it.
func (d *directory) holds(t *track) bool {
	for folder := t.folder; folder != nil; folder = folder.parent {
		if folder == d {
			return true
		}
	}
	return false
}
