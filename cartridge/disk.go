package cartridge

import "errors"

// Disk holds one cartridge's saves. A write is atomic; a missing file is
// [io/fs.ErrNotExist]. Package save is the easy way to use one.
//
// A name is up to 100 bytes of letters, digits, '-', '_', '.' and spaces, with no
// dot or space at either end. Any other is [io/fs.ErrInvalid]. Some hosts take two
// names that differ only in letter case for the same file.
type Disk interface {
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
	Remove(name string) error
	// List returns the names in sorted order.
	List() ([]string, error)
}

// A SharedDisk is a Disk that several consoles can use at once. Package save asks for it.
type SharedDisk interface {
	Disk
	// Lock keeps other consoles waiting while this one reads, changes and writes a file.
	// Call unlock before the frame ends, and before the next Lock.
	Lock() (unlock func(), err error)
	// Claim marks a name as in use until release is called or the program ends. It returns
	// ErrInUse if another console has the name. A claim stops nobody from writing.
	Claim(name string) (release func(), err error)
}

// ErrInUse is the answer to a claim on a name that another console has claimed.
var ErrInUse = errors.New("it is in use elsewhere")

// A RecordedDisk is a Disk that gives a recording each file that the cartridge reads. Its
// methods keep secrets out of that. Package save asks for it, and describes them.
type RecordedDisk interface {
	Disk
	Privately(ask func(Disk) (answer, standIn string)) string
	Redact(standIn func(name string, data []byte) (recorded []byte, keep bool))
}
