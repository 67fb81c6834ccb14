package save

import (
	"encoding/json"

	"github.com/vconsole/vconsole/cartridge"
)

// Privately asks a question whose workings must stay out of a recording: whether a password is
// right, or who else plays here. It returns the answer.
//
// A recording holds only the stand-in, and nothing of what ask has read. When it is played,
// Privately returns the stand-in and does not call ask. So the game must go on in the same way
// with either, though it may show other words. For a yes or no, give the same twice.
//
// ask can only read its disk, and must change nothing in the game. A T must suit encoding/json.
func Privately[T any](disk cartridge.Disk, ask func(cartridge.Disk) (answer, standIn T)) T {
	recorded, ok := disk.(cartridge.RecordedDisk)
	if !ok {
		answer, _ := ask(disk)
		return answer
	}
	text := recorded.Privately(func(disk cartridge.Disk) (string, string) {
		answer, standIn := ask(disk)
		return marshal(answer), marshal(standIn)
	})
	var answer T
	if err := json.Unmarshal([]byte(text), &answer); err != nil {
		panic("save: the script's answer is to another question; record it again: " + err.Error())
	}
	return answer
}

func marshal[T any](value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic("save: a private answer must suit encoding/json: " + err.Error())
	}
	return string(text)
}

// Redact chooses what a recording holds of each file that the cartridge reads. standIn returns
// the file without its secrets, or false to leave it out. The game must go on in the same way
// with either.
//
// A later call takes the place of this one, for the whole recording.
func Redact(disk cartridge.Disk, standIn func(name string, data []byte) (recorded []byte, keep bool)) {
	if recorded, ok := disk.(cartridge.RecordedDisk); ok {
		recorded.Redact(standIn)
	}
}
