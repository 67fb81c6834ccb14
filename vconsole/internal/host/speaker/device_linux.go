package speaker

import (
	"io"

	"github.com/ebitengine/purego"
)

// openDevice prefers a sound server, and leaves a bare sound card to oto.
func openDevice(r io.Reader) (device, error) {
	if server, err := openPulse(r); err == nil {
		return server, nil
	}
	hushALSA()
	return openOto(r)
}

// hushALSA gives ALSA an error handler that says nothing. Without a device, its own prints
// dozens of lines.
func hushALSA() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return // So oto will not find it either.
	}
	var setHandler func(handler uintptr) int32
	purego.RegisterLibFunc(&setHandler, alsa, "snd_lib_error_set_handler")
	setHandler(purego.NewCallback(func() {}))
}
