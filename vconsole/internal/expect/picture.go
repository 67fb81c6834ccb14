package expect

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

// Picture holds the console's last frame to a PNG file. Only the pixels count, not
// how they were saved. If they differ, it writes a picture that shows where.
func (j *Judge) Picture(c *vconsole.Console, path string) error {
	got, diffPath := c.Picture(), strings.TrimSuffix(path, filepath.Ext(path))+".diff.png"
	if !j.seen[path] && j.inputs.Check(diffPath) == nil && atomicfile.Check(diffPath) == nil {
		os.Remove(diffPath) // from an earlier run
	}
	want, problem := loadPicture(path)
	if problem == nil {
		problem = describe(want, got, fmt.Sprintf("frame %d differs from %s", c.Frame(), path))
	}
	problem = j.failOrUpdate(path, problem, func() ([]byte, error) { return encode(got) })
	if problem == nil || want == nil {
		return problem
	}
	data, err := encode(sideBySide(want, got))
	if err == nil {
		err = j.write(diffPath, data)
	}
	if err != nil {
		return fmt.Errorf("%w; %w", problem, err)
	}
	return fmt.Errorf("%w; see %s", problem, diffPath)
}

func encode(picture *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := capture.WritePNG(&file, capture.Snapshot(picture, 1))
	return file.Bytes(), err
}

func loadPicture(path string) (*image.RGBA, error) {
	img, err := gfx.LoadImage(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %w", err)
	}
	rgba := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(rgba, rgba.Rect, img, img.Bounds().Min, draw.Src)
	return rgba, nil
}

// differences yields the pixels that are not the same in both pictures.
func differences(want, got *image.RGBA, visit func(image.Point)) {
	r := want.Rect.Intersect(got.Rect)
	for y := range r.Dy() {
		for x := range r.Dx() {
			if want.RGBAAt(x, y) != got.RGBAAt(x, y) {
				visit(image.Pt(x, y))
			}
		}
	}
}

func differingArea(want, got *image.RGBA) (count int, box image.Rectangle) {
	differences(want, got, func(p image.Point) {
		count, box = count+1, box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	})
	return count, box
}

func describe(want, got *image.RGBA, what string) error {
	if want.Rect != got.Rect {
		return fmt.Errorf("%s: it is %dx%d, not %dx%d", what, got.Rect.Dx(), got.Rect.Dy(), want.Rect.Dx(), want.Rect.Dy())
	}
	count, box := differingArea(want, got)
	if count == 0 {
		return nil
	}
	pixels := "pixels"
	if count == 1 {
		pixels = "pixel"
	}
	return fmt.Errorf("%s: %d %s, within %d,%d to %d,%d", what, count, pixels, box.Min.X, box.Min.Y, box.Max.X-1, box.Max.Y-1)
}

// sideBySide shows the expected picture, the actual one, and that again in grey with
// the differences in red and a frame around them.
func sideBySide(want, got *image.RGBA) *image.RGBA {
	const margin, heading = 8, 20
	size := want.Rect.Union(got.Rect).Size()
	sheet := canvas.New(3*size.X+4*margin, size.Y+heading+margin)
	sheet.Fill(sheet.Rect, color.RGBA{36, 36, 73, 255})

	var corner image.Point
	for i, title := range []string{"expected", "actual", "difference"} {
		corner = image.Pt(margin+i*(size.X+margin), heading)
		picture := []*image.RGBA{want, got, got}[i]
		draw.Draw(sheet.RGBA, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
		sheet.Text(corner.X, corner.Y-15, color.RGBA{255, 255, 255, 255}, title)
	}
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			grey := 36 * (1 + color.GrayModel.Convert(got.RGBAAt(x, y)).(color.Gray).Y/86)
			sheet.SetRGBA(corner.X+x, corner.Y+y, color.RGBA{grey, grey, grey, 255})
		}
	}
	if count, box := differingArea(want, got); count > 0 {
		sheet.Outline(box.Add(corner).Inset(-4), color.RGBA{255, 255, 0, 255})
	}
	differences(want, got, func(p image.Point) { sheet.SetRGBA(corner.X+p.X, corner.Y+p.Y, color.RGBA{255, 0, 0, 255}) })
	return sheet.RGBA
}
