package level

import (
	_ "embed"
	"encoding/json"
	"slices"
)

// A Place says what an object needs around it.
type Place string

// The places.
const (
	Anywhere Place = "anywhere"
	OnFloor  Place = "floor"   // on top of a floor, or against glue
	Between  Place = "between" // on top of a floor, or against an object to be joined to another
)

// A Kind is what the catalogue says about an object.
type Kind struct {
	Name    Object
	Title   string
	Hint    string
	Price   int // The store asks so many coins. With 0 it does not sell the object.
	Place   Place
	Floor   bool // Other objects can stand on it.
	Upright bool // A row of it grows upward.
	Turns   bool // Its facing matters.
	Walks   bool // It can have a beat.
	Wards   bool // Nothing can be placed within a tile of it.
}

//go:embed objects.json
var objectsFile []byte

var catalogue = readCatalogue()

var indices = func() map[Object]int {
	byName := map[Object]int{}
	for i, k := range catalogue {
		byName[k.Name] = i
	}
	return byName
}()

func readCatalogue() []Kind {
	var file struct{ Objects []Kind }
	if err := json.Unmarshal(objectsFile, &file); err != nil {
		panic("objects.json: " + err.Error())
	}
	return file.Objects
}

// Catalogue returns every kind of object, in the order of their pictures.
func Catalogue() []Kind { return slices.Clone(catalogue) }

// Objects returns the names in the catalogue.
func Objects() []Object {
	names := make([]Object, len(catalogue))
	for i, k := range catalogue {
		names[i] = k.Name
	}
	return names
}

// Index returns the object's position in the catalogue, or -1.
func (o Object) Index() int {
	if i, known := indices[o]; known {
		return i
	}
	return -1
}

// Kind returns the object's entry in the catalogue, or the zero Kind.
func (o Object) Kind() Kind {
	if i := o.Index(); i >= 0 {
		return catalogue[i]
	}
	return Kind{}
}
