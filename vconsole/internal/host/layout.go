package host

import (
	"image"
	"math"
)

// pixelShape returns how many times taller than wide a picture's pixels are.
func pixelShape(picture image.Point) int {
	if picture.X > 2*picture.Y {
		return 2 // medium resolution
	}
	return 1
}

// A placement returns where a picture goes in a window.
type placement func(picture, window image.Point) image.Rectangle

// placementFor returns the placement of a picture in which the ordinary screen lies at screen.
// No window that suits the other pictures holds one with a border at a whole scale,
// and the next smaller scale can leave half of it empty.
func placementFor(picture, screen image.Rectangle) placement {
	if screen != picture {
		return fill
	}
	return fit
}

// fit puts it in the middle, at the largest whole scale that fits. If that would waste most
// of the room, it fills the window instead.
func fit(picture, window image.Point) image.Rectangle {
	size := image.Pt(picture.X, picture.Y*pixelShape(picture))
	whole, filled := size.Mul(min(window.X/size.X, window.Y/size.Y)), fill(picture, window)
	if 2*whole.X*whole.Y < filled.Dx()*filled.Dy() {
		return filled
	}
	return centre(whole, window)
}

// fill puts it in the middle, as large as it can be.
func fill(picture, window image.Point) image.Rectangle {
	return fillSquare(image.Pt(picture.X, picture.Y*pixelShape(picture)), window)
}

// fitOverlay puts it at a whole scale, unless the window is too small. Its pixels are always square.
func fitOverlay(size, window image.Point) image.Rectangle {
	if scale := min(window.X/size.X, window.Y/size.Y); scale > 0 {
		return centre(size.Mul(scale), window)
	}
	return fillSquare(size, window)
}

// fillSquare is fill for square pixels.
func fillSquare(picture, window image.Point) image.Rectangle {
	width, height := picture.X, picture.Y
	size := image.Pt(min(window.X, window.Y*width/height), min(window.Y, window.X*height/width))
	return centre(image.Pt(max(size.X, 1), max(size.Y, 1)), window)
}

func centre(size, window image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
}

// firstWindowSize returns the size of a new window. With no scale it is the largest
// that suits the monitor and shows every resolution at a whole scale.
func firstWindowSize(picture image.Point, scale int, monitor image.Point) image.Point {
	size := image.Pt(picture.X, picture.Y*pixelShape(picture))
	if scale > 0 {
		// One setting serves pictures of every size, and the largest must not leave the monitor.
		return size.Mul(max(1, min(scale, monitor.X/size.X, monitor.Y/size.Y)))
	}
	if size.X < 640 {
		size = size.Mul(2)
	}
	return size.Mul(max(1, min(monitor.X*9/10/size.X, monitor.Y*9/10/size.Y)))
}

// pixelAt returns the pixel under a place in the window, for a picture that is shown
// at shown. It may lie outside the picture.
func pixelAt(x, y float64, shown image.Rectangle, picture image.Point) image.Point {
	axis := func(at float64, from, length, pixels int) int {
		return int(math.Floor((at - float64(from)) * float64(pixels) / float64(max(length, 1))))
	}
	return image.Pt(axis(x, shown.Min.X, shown.Dx(), picture.X), axis(y, shown.Min.Y, shown.Dy(), picture.Y))
}

// within returns the nearest pixel of the screen, counted from the screen's corner.
func within(pixel image.Point, screen image.Rectangle) image.Point {
	pixel = pixel.Sub(screen.Min)
	return image.Pt(max(0, min(pixel.X, screen.Dx()-1)), max(0, min(pixel.Y, screen.Dy()-1)))
}
