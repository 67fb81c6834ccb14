package plaintext_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

func Example() {
	// As an old Notepad saves it: Windows-1252, with CRLF.
	files := fstest.MapFS{"names.txt": {Data: []byte("Zo\xEB\r\nAda\r\n")}}
	text, err := plaintext.ReadFile(files, "names.txt", 1024)
	if err != nil {
		log.Fatal(err)
	}
	for number, line := range plaintext.Lines(text) {
		fmt.Println(number, line)
	}
	// Output:
	// 1 Zoë
	// 2 Ada
}

func ExamplePerhaps() {
	for _, word := range []string{"sprng", "cloud"} {
		fmt.Printf("there is no tile %q%s\n", word, plaintext.Perhaps(word, []string{"ladder", "spring"}))
	}
	// Output:
	// there is no tile "sprng"; did you mean spring?
	// there is no tile "cloud"; choose from ladder, spring
}
