package art

import (
	"fmt"
	"image"
	"io"
	"io/fs"
	"path"
	"sort"
	"strings"
)

// An Aseprite is an Aseprite file, with its visible layers drawn together.
type Aseprite struct {
	Size   image.Point
	Frames []Frame // There is at least one.
	Tags   []Tag
	Slices []Slice
}

// A Frame is one picture of an Aseprite file.
type Frame struct {
	// Image is an *image.Paletted with the file's own palette and indices, if the file is indexed and
	// no visible layer has an opacity or a blend mode. Otherwise it is an *image.NRGBA.
	Image        image.Image
	Milliseconds int // It is at least 1.
}

// A Tag names an animation.
type Tag struct {
	Name        string
	First, Last int // Frames count from 0.
	Direction   Direction
	Repeats     int // With 0 it never ends. Each way of a ping-pong counts as one.
}

// A Direction is the order in which a tag's frames play.
type Direction int

// The directions, numbered as in the file.
const (
	Forward Direction = iota
	Reverse
	PingPong
	PingPongReverse
)

// A Slice names a part of the picture, which may change from frame to frame.
type Slice struct {
	Name string
	Keys []SliceKey // They are in the order of their frames.
}

// A SliceKey says where a slice is from one frame on.
type SliceKey struct {
	Frame    int
	Bounds   image.Rectangle
	Pivot    image.Point // Like Bounds, it counts from the picture's corner.
	HasPivot bool
}

// At returns the key that holds in a frame. It is not ok if the slice is not there.
func (s Slice) At(frame int) (key SliceKey, ok bool) {
	if later := sort.Search(len(s.Keys), func(i int) bool { return s.Keys[i].Frame > frame }); later > 0 {
		key = s.Keys[later-1]
	}
	return key, !key.Bounds.Empty()
}

// Pivot returns the pivot of the first slice that has one in a frame.
func (a *Aseprite) Pivot(frame int) (pivot image.Point, ok bool) {
	for _, s := range a.Slices {
		if key, ok := s.At(frame); ok && key.HasPivot {
			return key.Pivot, true
		}
	}
	return image.Point{}, false
}

// Tag returns the first tag with a name, in any letter case. Its error lists those that there are.
func (a *Aseprite) Tag(name string) (Tag, error) {
	for _, t := range a.Tags {
		if strings.EqualFold(strings.TrimSpace(t.Name), name) {
			return t, nil
		}
	}
	if len(a.Tags) == 0 {
		return Tag{}, fmt.Errorf("there is no tag %q, nor any other; select frames in Aseprite, and choose New Tag", name)
	}
	var names []string
	for _, t := range a.Tags {
		names = append(names, t.Name)
	}
	return Tag{}, fmt.Errorf("there is no tag %q; the tags are %.300s", name, strings.Join(names, ", "))
}

// Images returns the picture of each frame.
func (a *Aseprite) Images() (images []image.Image) {
	for _, f := range a.Frames {
		images = append(images, f.Image)
	}
	return images
}

// IsAseprite reports whether a file's name ends in .aseprite or .ase, in any letter case.
func IsAseprite(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".aseprite" || extension == ".ase"
}

// LoadAseprite is DecodeAseprite for a file. Its errors have the file's name.
func LoadAseprite(fsys fs.FS, name string) (*Aseprite, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, err
	}
	a, err := DecodeAseprite(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return a, nil
}
