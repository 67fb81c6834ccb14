package capture

import (
	"errors"
	"io"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// WriteFLAC fails in a browser, so that no player downloads the encoder.
func WriteFLAC(tune.Info, tune.Stream, Rendering, ...io.WriteSeeker) error {
	return errors.New("FLAC cannot be written in a browser")
}
