package plaintext_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

func Example() {
	// As Notepad may save it: with a byte-order mark and CRLF.
	files := fstest.MapFS{"names.txt": {Data: []byte("\uFEFFZoë\r\nAda\r\n")}}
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

func ExampleMistakes() {
	mistakes := plaintext.Mistakes{File: "maze.txt"}
	for number, line := range plaintext.Lines("####\n#x.#\n#.#\n#??#\n") {
		if len(line) != 4 {
			mistakes.Add(number, "this row has %d tiles; expected 4", len(line))
		}
		for i, tile := range line {
			if tile != '#' && tile != '.' {
				mistakes.AddAt(number, i+1, "there is no tile %q; write # or .", tile)
			}
		}
	}
	fmt.Println(mistakes.Err(2))
	// Output:
	// maze.txt:2:2: there is no tile 'x'; write # or .
	// maze.txt:3: this row has 3 tiles; expected 4
	// maze.txt: and 2 more
}

func ExamplePerhaps() {
	for _, word := range []string{"sprng", "cloud"} {
		fmt.Printf("there is no tile %q%s\n", word, plaintext.Perhaps(word, []string{"ladder", "spring"}))
	}
	// Output:
	// there is no tile "sprng"; did you mean spring?
	// there is no tile "cloud"; choose from ladder, spring
}
