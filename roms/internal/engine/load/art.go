package load

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// skyInk never equals a picture's colour, so art leaves ink 0 to the sky.
const skyInk gfx.Colour = 0x888

// pictures reads the file that an attribute names. That is nil if it cannot be had.
func (r *reader) pictures(name string) (path string, file *art.Aseprite) {
	path = r.filePath(name)
	if path == "" || r.pixels > maxPixels {
		return "", nil
	}
	file, err := art.LoadFrames(r.fsys, path)
	if err != nil {
		r.reject(r.find(name), "%s", strings.TrimPrefix(err.Error(), path+": "))
		return "", nil
	}
	r.pixels += file.Size.X * file.Size.Y * len(file.Frames)
	if r.pixels > maxPixels {
		r.reject(r.find(name), "a game's images can have %d pixels in all", maxPixels)
		return "", nil
	}
	return path, file
}

// image reads a picture that has a palette of its own, or nil.
func (r *reader) image(name string) image.Image {
	path, file := r.pictures(name)
	if file == nil {
		return nil
	}
	img := file.Frames[0].Image
	if report := art.Share(nil, r.artFile(path, img)).Report; report != "" && !slices.Contains(r.game.ArtReports, report) {
		r.game.ArtReports = append(r.game.ArtReports, report)
	}
	return img
}

func (l *loader) artFile(path string, images ...image.Image) art.File {
	return art.File{Name: strings.TrimPrefix(path, l.folder+"/"), Images: images}
}

// thumbnail only warns of what is wrong, as the game plays without one.
func (r *reader) thumbnail() image.Image {
	apart := newLoader(r.fsys, r.folder, r.file)
	if _, file := apart.read(r.element).pictures("thumbnail"); file != nil {
		return file.Frames[0].Image
	}
	if err := apart.err(); err != nil {
		r.game.Warnings = append(r.game.Warnings, err)
	}
	return nil
}

func (r *reader) cover() image.Image {
	img := r.image("cover")
	if img == nil {
		return nil
	}
	if size := img.Bounds().Size(); size != image.Pt(320, 200) {
		r.reject(r.find("cover"), "it is %dx%d; a cover is 320x200", size.X, size.Y)
	}
	return img
}

// colours reads an attribute such as "000 732 777".
func (r *reader) colours(name string, most int) (colours []gfx.Colour) {
	for _, field := range fields(r.word(name, "")) {
		c, err := strconv.ParseUint(field, 16, 16)
		if err != nil || len(field) != 3 || c&^0x777 != 0 || len(colours) == most {
			r.reject(r.find(name), "expected up to %d colours of three digits from 0 to 7, such as \"000 732 777\"", most)
			return nil
		}
		colours = append(colours, gfx.Colour(c))
	}
	return colours
}

// sprite loads a picture of the game itself, whose colours join the palette.
func (r *reader) sprite(name string) *gfx.Sprite {
	r.needed(name)
	path, file := r.pictures(name)
	if file == nil {
		return nil
	}
	// A backdrop that many levels use has no more say in the palette for that.
	if r.backdrops[path] == nil {
		r.backdrops[path] = r.sprites(r.find(name), path, file.Frames[0].Image)[0]
	}
	return r.backdrops[path]
}

// sprites turns the pictures of the file that an attribute names into sprites. Their colours join the
// palette. If there is no room, the sprites are of no use, and Game reads it all again.
func (r *reader) sprites(a *attribute, path string, images ...image.Image) (sprites []*gfx.Sprite) {
	if r.shared != nil {
		for _, img := range images {
			sprites = append(sprites, r.shared.SpriteOf(img))
		}
		return sprites
	}
	// A map's tiles come a few at a time.
	file := r.artFile(path, images...)
	if i := slices.IndexFunc(r.artFiles, func(f art.File) bool { return f.Name == file.Name }); i >= 0 {
		r.artFiles[i].Images = append(slices.Clip(r.artFiles[i].Images), images...)
	} else {
		r.artFiles = append(r.artFiles, file)
	}
	palette, failed := &r.game.Palette, false
	for _, img := range images {
		corner := img.Bounds().Min
		sprites = append(sprites, gfx.NewSprite(img.Bounds().Dx(), img.Bounds().Dy(), func(x, y int) (gfx.Ink, bool) {
			c := img.At(corner.X+x, corner.Y+y)
			if _, _, _, alpha := c.RGBA(); alpha < 0x8000 {
				return 0, false
			}
			colour := gfx.ColourOf(c)
			ink := slices.Index(*palette, colour)
			switch {
			case ink >= 0 || failed:
			case r.fixedPalette:
				failed = true
				r.reject(a, "its pixel at %d,%d has the colour %03X, which the game's palette lacks; repaint it, add the colour, or take palette= away to have colours chosen", x, y, colour)
			case len(*palette) == 16:
				r.tooManyColours = true
			default:
				ink, *palette = len(*palette), append(*palette, colour)
			}
			return gfx.Ink(ink), true
		}))
	}
	return sprites
}

func (r *reader) readArt() {
	r.game.Palette = append(gfx.Palette{skyInk}, r.colours("palette", 15)...)
	r.fixedPalette, r.sheets = len(r.game.Palette) > 1, map[string]*sheet{}
	r.backdrops = map[string]*gfx.Sprite{}
	if r.shared != nil {
		r.game.Palette = slices.Clone(r.shared.Palette)
		r.game.ArtReports = append(r.game.ArtReports, r.shared.Report)
	}
	for _, s := range r.each("sheet") {
		declare(s, "sheet", s.NeededWord("name"), r.sheets, s.sheet(), 256)
	}
}

// finishPalette adds black and white for the HUD where there is room.
func (l *loader) finishPalette() {
	for _, c := range []gfx.Colour{0x000, 0x777} {
		if p := &l.game.Palette; len(*p) < 16 && !slices.Contains(*p, c) {
			*p = append(*p, c)
		}
	}
}
