package level

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

// CanPlace says why a row may not join the level and the rows already placed
// on it, or returns nil. It does not ask whether the player owns the row.
func (l *Level) CanPlace(r Row, placed []Row) error {
	if err := l.checkFree(r, placed); err != nil {
		return err
	}
	return l.support(append(slices.Clone(placed), r), true)
}

// checkFree checks that a row's tiles are free to build on.
func (l *Level) checkFree(r Row, placed []Row) error {
	area := r.Bounds()
	if r.Length < 1 || !area.In(l.Bounds()) {
		return errors.New("that is off the map")
	}
	for _, other := range slices.Concat(l.Rows, placed) {
		switch near := area.Overlaps(other.Bounds().Inset(-1)); {
		case near && other.Object.Kind().Wards:
			return fmt.Errorf("too close to the %s", other.Object.noun())
		case area.Overlaps(other.Bounds()):
			return fmt.Errorf("blocked by the %s", other.Object.noun())
		}
	}
	for _, rival := range l.Rivals {
		if area.Overlaps(image.Rect(rival.X-1, rival.Y-1, rival.X+2, rival.Y+2)) {
			return errors.New("too close to a rival")
		}
	}
	return nil
}

// support checks that no placed row is left hanging. If the last one is new,
// the complaint about it says what it needs.
func (l *Level) support(placed []Row, lastIsNew bool) error {
	loose := Unsupported(l.Rows, placed)
	if len(loose) == 0 {
		return nil
	}
	r := loose[len(loose)-1]
	switch {
	case !lastIsNew || r != placed[len(placed)-1]:
		return fmt.Errorf("the %s would fall", r.Object.noun())
	case r.Object.Kind().Place == Between:
		return errors.New("it needs something to stick to")
	}
	return errors.New("it needs a floor, or glue beside it")
}

// Unsupported returns the placed rows that nothing holds up, among some fixed ones.
func Unsupported(fixed, placed []Row) []Row {
	held := slices.Clone(fixed)
	loose := slices.Clone(placed)
	// Support spreads out from the level, so that glue and the object stuck to
	// it cannot hold each other up.
	for i := 0; i < len(loose); i++ {
		if isHeld(loose[i], held) {
			held = append(held, loose[i])
			loose, i = slices.Delete(loose, i, i+1), -1
		}
	}
	return loose
}

func isHeld(r Row, by []Row) bool {
	place := r.Object.Kind().Place
	if place == Anywhere {
		return true
	}
	stuck := slices.ContainsFunc(by, func(other Row) bool {
		sticky := other.Object.Kind().Place == Between || place == Between && other.Object.takesGlue()
		return sticky && shareEdge(r.Bounds(), other.Bounds())
	})
	return stuck || onFloor(r, by)
}

func onFloor(r Row, rows []Row) bool {
	area := r.Bounds()
	for x := area.Min.X; x < area.Max.X; x++ {
		i := rowAt(rows, image.Pt(x, area.Max.Y))
		if i < 0 || !rows[i].Object.Kind().Floor {
			return false
		}
	}
	return true
}

// shareEdge reports whether two areas share an edge.
func shareEdge(a, b image.Rectangle) bool {
	return slices.ContainsFunc([]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}, func(d image.Point) bool {
		return a.Add(d).Overlaps(b)
	})
}

func (o Object) takesGlue() bool { return o != Water && o != Coin }

func (o Object) noun() string { return strings.ToLower(o.Kind().Title) }
